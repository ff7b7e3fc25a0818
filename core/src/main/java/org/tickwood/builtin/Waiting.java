package org.tickwood.builtin;

import java.util.concurrent.TimeUnit;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.LongInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;
import org.tickwood.wiring.Wiring;

/** Delay and Sleep: RUNNING until a time has passed that is fixed at the start, and then a move. */
record Waiting(LongInput millis, Timer timer, int then) implements Rule {
  static Waiting delay(Wiring setup) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    return new Waiting(setup.duration("delay_msec", null), setup.timer(), 0);
  }

  static Waiting sleep(Wiring setup) {
    setup.habits(Habit.LONG, Habit.SLEEPS, Habit.NEVER_FAILS, Habit.NEVER_SKIPS);
    return new Waiting(setup.duration("msec", null), setup.timer(), Move.SUCCESS);
  }

  @Override
  public int start(Tick tick) {
    long wait = millis.get(tick);
    if (wait == 0) {
      return then;
    }
    timer.start(tick, TimeUnit.MILLISECONDS.toNanos(wait));
    return Move.RUNNING;
  }

  @Override
  public int resume(Tick tick, int last) {
    return last == 0 || timer.hasExpired(tick) ? then : Move.RUNNING;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
