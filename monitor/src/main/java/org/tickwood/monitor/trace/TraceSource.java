package org.tickwood.monitor.trace;

import java.io.IOException;

/** A recording whose header has been read. */
public interface TraceSource {
  Outline outline();

  /**
   * Hands on all that is whole. The last call is always {@link TraceEvents#ended}, which tells
   * whether the recording was cut off or damaged.
   */
  void replay(TraceEvents events) throws IOException;
}
