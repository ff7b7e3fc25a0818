/** What the files declare, and which declaration a name means. Files are parsed on demand. */
@NullMarked
package org.tickwood.cpp.symbols;

import org.jspecify.annotations.NullMarked;
