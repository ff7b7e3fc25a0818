/** Reads the bytecode of a condition, and of all that it may call, to reach a verdict. */
@NullMarked
package org.tickwood.purity.bytecode;

import org.jspecify.annotations.NullMarked;
