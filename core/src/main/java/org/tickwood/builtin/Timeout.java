package org.tickwood.builtin;

import java.util.concurrent.TimeUnit;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Children;
import org.tickwood.node.LongInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;
import org.tickwood.wiring.Wiring;

/**
 * Halts its child between ticks once the time is up, and fails at its next tick. 0 never expires.
 */
record Timeout(LongInput millis, Timer timer, Children children) implements Rule {
  static Timeout of(Wiring setup) {
    setup.habits(
        Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.PASSES_RESULT, Habit.GIVES_UP);
    return new Timeout(setup.duration("msec", null), setup.timer(), setup.children());
  }

  @Override
  public int start(Tick tick) {
    long limit = millis.get(tick);
    if (limit > 0) {
      timer.start(tick, TimeUnit.MILLISECONDS.toNanos(limit));
    }
    return 0;
  }

  @Override
  public int resume(Tick tick, int last) {
    return timer.hasExpired(tick) ? Move.FAILURE : 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }

  @Override
  public void expired(Tick tick) {
    children.reset(tick, 0);
  }
}
