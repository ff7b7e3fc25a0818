/** Follows code through its calls, and keeps the values that are known without running it. */
@NullMarked
package org.tickwood.cpp.eval;

import org.jspecify.annotations.NullMarked;
