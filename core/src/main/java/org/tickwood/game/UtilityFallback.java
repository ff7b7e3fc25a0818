package org.tickwood.game;

import java.util.List;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * A ReactiveFallback that tries its children from the highest score down in each tick, and leaves
 * out those whose score is not above 0. The chosen child's score counts as higher by {@code
 * hysteresis}. For a child's status:
 *
 * <ul>
 *   <li>SUCCESS: SUCCESS, and that child is the chosen one.
 *   <li>RUNNING: RUNNING, after halting any other child, and that child is the chosen one.
 *   <li>FAILURE or SKIPPED: the next best child. After the last, FAILURE, or SKIPPED if every child
 *       was. No child is chosen then, nor after a halt.
 * </ul>
 *
 * @param chosen the chosen child's number plus one
 */
record UtilityFallback(
    List<DoubleInput> scores,
    DoubleInput hysteresis,
    Cell chosen,
    ChildPicker picker,
    Answers answers)
    implements Rule {
  static UtilityFallback of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.GATES, Habit.MASKS_FAILURE);
    setup.checkLiterals(
        use -> {
          Limits.checkPerChild(use, "score");
          Limits.checkNotNegative(use, "hysteresis");
        });
    return new UtilityFallback(
        setup.inputDoublePerChild("score"),
        setup.inputDouble("hysteresis", 0),
        setup.memoryUntilTreeHalts(),
        setup.childPicker(),
        Answers.of(setup));
  }

  @Override
  public int start(Tick tick) {
    return nextOr(tick, Move.FAILURE);
  }

  /** The scores are compared anew in each tick. */
  @Override
  public int resume(Tick tick, int last) {
    return start(tick);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.FAILURE || status == Status.SKIPPED) {
      return nextOr(tick, answers.note(tick, status, Status.FAILURE));
    }
    chosen.set(tick, child + 1L);
    picker.restart(tick);
    answers.restart(tick);
    return status == Status.SUCCESS ? Move.SUCCESS : Move.RUNNING_ALONE;
  }

  @Override
  public void halted(Tick tick, int last) {
    chosen.set(tick, 0);
  }

  private int nextOr(Tick tick, int result) {
    int next = picker.best(tick, scores, (int) chosen.get(tick) - 1, hysteresis.get(tick));
    if (next != ChildPicker.NONE) {
      return next;
    }
    chosen.set(tick, 0);
    return result;
  }
}
