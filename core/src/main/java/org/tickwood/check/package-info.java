/** The rules of the checker, one a file: a plan goes in, and findings come out. */
@NullMarked
package org.tickwood.check;

import org.jspecify.annotations.NullMarked;
