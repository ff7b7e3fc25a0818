package org.tickwood.monitor.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

  static String ofWait(Outline outline, int action, int stopping) {
    List<String> shared = new ArrayList<>(outline.node(action).claims());
    shared.retainAll(outline.node(stopping).claims());
    return "held back until "
        + outline.node(stopping).label()
        + " has stopped"
        + (shared.isEmpty() ? "" : "; both claim " + String.join(", ", shared));
  }

  static String ofSleep(long nanosToAlarm) {
    return nanosToAlarm < 0
        ? "asleep until it is woken"
        : String.format(Locale.ROOT, "asleep for %.3f s at most", nanosToAlarm / 1e9);
  }

  static String ofGap(long ticks) {
    return ticks + (ticks == 1 ? " tick was" : " ticks were") + " dropped";
  }
}
