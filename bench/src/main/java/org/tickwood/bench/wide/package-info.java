/** Each feature of the engine through the API, at a usual size and at ten times that. */
@NullMarked
package org.tickwood.bench.wide;

import org.jspecify.annotations.NullMarked;
