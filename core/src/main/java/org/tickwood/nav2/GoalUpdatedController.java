package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.version.Nav2Release;

/**
 * Ticks its child at the start, while it runs, and when the goal or the goals have another value.
 * In between it gives RUNNING.
 */
record GoalUpdatedController(Goals goals, Cell started) implements Rule {
  static GoalUpdatedController of(RuleSetup setup, Nav2Release release) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT, Habit.LINGERS);
    return new GoalUpdatedController(Goals.of(setup, release), setup.progress());
  }

  @Override
  public int start(Tick tick) {
    return started.get(tick) == 0 || goals.haveChanged(tick) ? tickChild(tick) : Move.RUNNING;
  }

  @Override
  public int resume(Tick tick, int last) {
    return last == 0 ? tickChild(tick) : start(tick);
  }

  private int tickChild(Tick tick) {
    started.set(tick, 1);
    goals.take(tick);
    return 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
