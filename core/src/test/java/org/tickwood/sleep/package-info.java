/** Sleeping instances, under a runner and in a crowd. */
@NullMarked
package org.tickwood.sleep;

import org.jspecify.annotations.NullMarked;
