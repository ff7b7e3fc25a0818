/** The trace format, and what records, reads and converts it. */
@NullMarked
package org.tickwood.monitor.recording;

import org.jspecify.annotations.NullMarked;
