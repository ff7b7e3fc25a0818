package org.tickwood.game;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * RandomSequence and RandomFallback, which take their children in a new random order at each start.
 * For a child's status:
 *
 * <ul>
 *   <li>{@code advancesOn} or SKIPPED: another child. After the last, {@code advancesOn}, or
 *       SKIPPED if every child was.
 *   <li>The other result: that result.
 *   <li>RUNNING: RUNNING, and the next tick resumes at that child.
 * </ul>
 */
record RandomOrder(Status advancesOn, ChildPicker picker, Answers answers) implements Rule {
  static RandomOrder of(RuleSetup setup, Status advancesOn) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES);
    setup.habits(advancesOn == Status.SUCCESS ? Habit.MASKS_SUCCESS : Habit.MASKS_FAILURE);
    return new RandomOrder(advancesOn, setup.childPicker(), Answers.of(setup));
  }

  @Override
  public int start(Tick tick) {
    return picker.any(tick);
  }

  @Override
  public int resume(Tick tick, int last) {
    return last;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status != advancesOn && status != Status.SKIPPED) {
      return Move.give(status);
    }
    int result = answers.note(tick, status, advancesOn);
    int next = picker.any(tick);
    return next == ChildPicker.NONE ? result : next;
  }
}
