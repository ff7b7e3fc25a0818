/** What the promise about Parallels costs: in each tick, and at load. */
@NullMarked
package org.tickwood.bench.parallel;

import org.jspecify.annotations.NullMarked;
