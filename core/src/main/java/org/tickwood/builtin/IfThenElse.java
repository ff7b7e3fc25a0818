package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * The first child's SUCCESS picks the second, and its FAILURE the third (or fails, if there is
 * none). It is not asked again while the branch runs. Any other status is passed on.
 */
record IfThenElse(boolean hasElse) implements Rule {
  static IfThenElse of(RuleSetup setup) {
    setup.habits(Habit.RESUMES);
    return branching(setup);
  }

  static IfThenElse branching(RuleSetup setup) {
    setup.arity(2, 3);
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.BRANCHES);
    return new IfThenElse(setup.children().count() == 3);
  }

  @Override
  public int resume(Tick tick, int last) {
    return last;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (child == 0 && status == Status.SUCCESS) {
      return 1;
    }
    return child == 0 && status == Status.FAILURE && hasElse ? 2 : Move.give(status);
  }

  @Override
  public boolean ignoresTick() {
    return true;
  }
}
