/** What proofs cost, at load and in {@code verify}. */
@NullMarked
package org.tickwood.bench.proof;

import org.jspecify.annotations.NullMarked;
