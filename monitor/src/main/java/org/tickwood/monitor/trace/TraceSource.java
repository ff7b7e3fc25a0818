package org.tickwood.monitor.trace;

import java.io.IOException;
import java.util.Optional;

/** A recording whose header has been read. */
public interface TraceSource {
  Outline outline();

  /**
   * Hands on all that is whole. The last call is always {@link TraceEvents#ended}, which tells
   * whether the recording was cut off or damaged.
   */
  void replay(TraceEvents events) throws IOException;

  /**
   * After {@link #replay}, the run that follows. A recording has one for each time that its
   * instance was reloaded or restored.
   */
  default Optional<TraceSource> next() {
    return Optional.empty();
  }
}
