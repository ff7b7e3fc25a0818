/** What sleeping saves a crowd, and what a runner and a job add to a tick. */
@NullMarked
package org.tickwood.bench.crowd;

import org.jspecify.annotations.NullMarked;
