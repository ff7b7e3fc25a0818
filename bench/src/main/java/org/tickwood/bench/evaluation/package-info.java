/** What skipping a condition saves, and what a skip costs. */
@NullMarked
package org.tickwood.bench.evaluation;

import org.jspecify.annotations.NullMarked;
