/** What tracing costs a tick, and how long the page takes to open. */
@NullMarked
package org.tickwood.bench.monitor;

import org.jspecify.annotations.NullMarked;
