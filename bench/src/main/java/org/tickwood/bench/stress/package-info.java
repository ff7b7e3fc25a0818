/** Long and concurrent runs that would be too slow for the tests. Each exits with 1 on a fault. */
@NullMarked
package org.tickwood.bench.stress;

import org.jspecify.annotations.NullMarked;
