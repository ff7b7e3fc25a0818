/** The quick way to observe, which the trace recorder takes. */
@NullMarked
package org.tickwood.event.batch;

import org.jspecify.annotations.NullMarked;
