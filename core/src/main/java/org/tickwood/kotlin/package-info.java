/** Reads what Kotlin's compiler records in a class, without depending on Kotlin. */
@NullMarked
package org.tickwood.kotlin;

import org.jspecify.annotations.NullMarked;
