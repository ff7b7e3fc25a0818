package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;

/**
 * Ticks its child at the start, while it runs, and once 1/hz seconds have passed since its last
 * SUCCESS. In between it gives RUNNING. The rate is read at the start, and is 1 if its key has no
 * value.
 *
 * @param period in nanoseconds; 0 before the start
 */
record RateController(DoubleInput hertz, Cell period, Timer due) implements Rule {
  private static final double DEFAULT_HERTZ = 10;
  private static final double HERTZ_WITHOUT_A_VALUE = 1;

  static RateController of(RuleSetup setup) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT, Habit.LINGERS);
    return new RateController(
        setup.inputDouble("hz", DEFAULT_HERTZ), setup.progress(), setup.deadline());
  }

  /** The period of a rate in nanoseconds, at least 1. A rate of 0 never comes round. */
  static long periodOf(double hertz) {
    return Math.max(Math.round(1e9 / hertz), 1);
  }

  @Override
  public int start(Tick tick) {
    if (period.get(tick) != 0) {
      return due.hasExpired(tick) ? 0 : Move.RUNNING;
    }
    period.set(tick, periodOf(hertz.orElse(tick, HERTZ_WITHOUT_A_VALUE)));
    startWaiting(tick);
    return 0;
  }

  @Override
  public int resume(Tick tick, int last) {
    return last == 0 ? 0 : start(tick);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS) {
      startWaiting(tick);
    }
    return Move.give(status);
  }

  private void startWaiting(Tick tick) {
    due.start(tick, period.get(tick));
  }
}
