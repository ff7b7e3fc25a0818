package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Once its child has given SUCCESS or FAILURE, it is SKIPPED for ever, or gives that result again
 * if {@code then_skip} is false. Halts do not rearm it.
 *
 * @param result the child's result as a move; 0 before there is one
 */
record RunOnce(BooleanInput thenSkip, Cell result) implements Rule {
  static RunOnce of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    return new RunOnce(setup.inputBoolean("then_skip", true), setup.memory());
  }

  @Override
  public int start(Tick tick) {
    int earlier = (int) result.get(tick);
    return earlier != 0 && thenSkip.orElse(tick, true) ? Move.SKIPPED : earlier;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS || status == Status.FAILURE) {
      result.set(tick, Move.give(status));
    }
    return Move.give(status);
  }
}
