/** Finds the node types that C++ sources register, and what each of them declares and does. */
@NullMarked
package org.tickwood.cpp;

import org.jspecify.annotations.NullMarked;
