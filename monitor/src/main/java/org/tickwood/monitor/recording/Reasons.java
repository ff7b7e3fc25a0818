package org.tickwood.monitor.recording;

import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.monitor.trace.Outline;

/** How the logs put causes into words. */
final class Reasons {
  private Reasons() {}

  static String ofHalt(Outline outline, Observer.@Nullable Cause cause, int by) {
    if (cause == null) {
      return "halted";
    }
    String halter = by == 0 ? "the host" : outline.node(by).label();
    return switch (cause) {
      case PREEMPTED, HOST -> "halted by " + halter;
      case WHILE -> "halted by the _while of " + halter;
      case TIMER -> "halted by the timer of " + halter;
      case ERROR -> "halted because the tick failed";
    };
  }

  static String ofGap(long ticks) {
    return ticks + (ticks == 1 ? " tick was" : " ticks were") + " dropped";
  }
}
