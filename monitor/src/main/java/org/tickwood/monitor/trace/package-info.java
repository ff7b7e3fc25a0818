/**
 * The trace format, and what records, reads and converts it. Everything that is shown or logged
 * passes through {@link org.tickwood.monitor.trace.TraceEvents}.
 */
@NullMarked
package org.tickwood.monitor.trace;

import org.jspecify.annotations.NullMarked;
