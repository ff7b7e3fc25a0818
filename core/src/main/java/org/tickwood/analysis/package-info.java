/** What several rules of the checker, the optimiser and {@code explain} need to know of a plan. */
@NullMarked
package org.tickwood.analysis;

import org.jspecify.annotations.NullMarked;
