/**
 * What a trace holds. Everything that is shown or logged passes through {@link
 * org.tickwood.monitor.trace.TraceEvents}.
 */
@NullMarked
package org.tickwood.monitor.trace;

import org.jspecify.annotations.NullMarked;
