/**
 * Reads the bytecode of a condition, and of what it calls, to find out whether it only reads.
 *
 * <p>{@link org.tickwood.purity.bytecode.Verifier} is the way in. Behind it is an abstract
 * interpreter that tracks, for every reference, which objects it may point to, and above all
 * whether the call under study created them. It follows users' and libraries' code. The JDK is not
 * followed, because it is full of harmless caches: {@code library.txt} says what its methods do.
 *
 * <p>All of this runs once, in a cold JVM, so it avoids streams, regular expressions and the
 * generated methods of records, whose first use costs more than a whole verification.
 */
@NullMarked
package org.tickwood.purity;

import org.jspecify.annotations.NullMarked;
