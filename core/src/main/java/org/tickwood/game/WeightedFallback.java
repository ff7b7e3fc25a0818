package org.tickwood.game;

import java.util.List;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * A RandomFallback that picks each next child in proportion to its weight, and leaves out those
 * whose weight is not above 0. The weights are read at each pick.
 */
record WeightedFallback(List<DoubleInput> weights, ChildPicker picker, Answers answers)
    implements Rule {
  static WeightedFallback of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.MASKS_FAILURE);
    setup.checkLiterals(use -> Limits.checkPerChild(use, "weight"));
    return new WeightedFallback(
        setup.inputDoublePerChild("weight", 1), setup.childPicker(), Answers.of(setup));
  }

  @Override
  public int start(Tick tick) {
    return nextOr(tick, Move.FAILURE);
  }

  @Override
  public int resume(Tick tick, int last) {
    return last;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return status == Status.SUCCESS || status == Status.RUNNING
        ? Move.give(status)
        : nextOr(tick, answers.note(tick, status, Status.FAILURE));
  }

  private int nextOr(Tick tick, int result) {
    int next = picker.byWeight(tick, weights);
    return next == ChildPicker.NONE ? result : next;
  }
}
