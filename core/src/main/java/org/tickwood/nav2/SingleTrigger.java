package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/** Lets its child finish once, and then fails until its parent resets it. */
record SingleTrigger(Cell fired) implements Rule {
  static SingleTrigger of(RuleSetup setup) {
    setup.habits(
        Habit.INSTANT,
        Habit.NEVER_SKIPS,
        Habit.RESUMES,
        Habit.GATES,
        Habit.PASSES_RESULT,
        Habit.LINGERS);
    return new SingleTrigger(setup.progress());
  }

  @Override
  public int start(Tick tick) {
    return fired.get(tick) == 0 ? 0 : Move.FAILURE;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS || status == Status.FAILURE) {
      fired.set(tick, 1);
    }
    return Move.give(status);
  }
}
