/** What can be seen of a running tree. */
@NullMarked
package org.tickwood.event;

import org.jspecify.annotations.NullMarked;
