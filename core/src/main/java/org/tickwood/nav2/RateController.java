package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Ticks its child at the start, while it runs, and once 1/hz seconds have passed since its last
 * SUCCESS. In between it gives RUNNING.
 */
record RateController(DoubleInput hertz, Cell started, Cell since) implements Rule {
  private static final double DEFAULT_HERTZ = 10;

  static RateController of(RuleSetup setup) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT, Habit.LINGERS);
    return new RateController(
        setup.inputDouble("hz", DEFAULT_HERTZ), setup.progress(), setup.progress());
  }

  @Override
  public int start(Tick tick) {
    if (started.get(tick) == 0) {
      started.set(tick, 1);
      since.set(tick, tick.nanoTime());
      return 0;
    }
    double seconds = (tick.nanoTime() - since.get(tick)) / 1e9;
    return seconds >= 1 / hertz.orElse(tick, DEFAULT_HERTZ) ? 0 : Move.RUNNING;
  }

  @Override
  public int resume(Tick tick, int last) {
    return last == 0 ? 0 : start(tick);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS) {
      since.set(tick, tick.nanoTime());
    }
    return Move.give(status);
  }
}
