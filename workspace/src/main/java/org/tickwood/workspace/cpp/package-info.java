/** Node types that are written in C++, and how they become the models of a tree's nodes. */
@NullMarked
package org.tickwood.workspace.cpp;

import org.jspecify.annotations.NullMarked;
