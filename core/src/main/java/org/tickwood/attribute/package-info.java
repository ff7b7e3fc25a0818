/** How Tickwood's attributes are spelt, and where each may stand. */
@NullMarked
package org.tickwood.attribute;

import org.jspecify.annotations.NullMarked;
