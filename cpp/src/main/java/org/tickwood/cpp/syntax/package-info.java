/** From the text of one file to its syntax tree: tokens, conditionals, macros and the parser. */
@NullMarked
package org.tickwood.cpp.syntax;

import org.jspecify.annotations.NullMarked;
