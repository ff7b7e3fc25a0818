/** Places in users' files, and what is found there. */
@NullMarked
package org.tickwood.source;

import org.jspecify.annotations.NullMarked;
