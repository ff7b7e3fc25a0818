package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Children;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Sequence, Fallback and their reactive forms. For a child's status:
 *
 * <ul>
 *   <li>{@code advancesOn} or SKIPPED: the next child. After the last, {@code advancesOn}, or
 *       SKIPPED if every child was.
 *   <li>The other result: that result.
 *   <li>RUNNING: RUNNING. The plain forms resume at that child. The reactive ones reset all the
 *       others, and start from the first in every tick.
 * </ul>
 */
record Ordered(Status advancesOn, int count, boolean reactive, Skips skips) implements Rule {
  static Ordered resuming(RuleSetup setup, Status advancesOn) {
    setup.habits(Habit.RESUMES);
    return of(setup, advancesOn, false);
  }

  static Ordered reactive(RuleSetup setup, Status advancesOn) {
    setup.habits(Habit.REACTIVE);
    return of(setup, advancesOn, true);
  }

  private static Ordered of(RuleSetup setup, Status advancesOn, boolean reactive) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, habitOf(advancesOn));
    return over(setup, advancesOn, reactive, setup.children(), 0);
  }

  /** For rules that build on this one: over all children but the last {@code leftOut}. */
  static Ordered over(
      RuleSetup setup, Status advancesOn, boolean reactive, Children children, int leftOut) {
    int count = children.count() - leftOut;
    return new Ordered(advancesOn, count, reactive, Skips.among(setup, children, count));
  }

  static Habit habitOf(Status advancesOn) {
    return advancesOn == Status.SUCCESS ? Habit.ADVANCES_ON_SUCCESS : Habit.ADVANCES_ON_FAILURE;
  }

  @Override
  public int resume(Tick tick, int last) {
    if (reactive) {
      skips.restart(tick);
      return 0;
    }
    return last;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.RUNNING) {
      return reactive ? Move.RUNNING_ALONE : Move.RUNNING;
    }
    if (status != advancesOn && status != Status.SKIPPED) {
      return Move.give(status);
    }
    if (skips.completedBy(tick, child, status)) {
      return Move.SKIPPED;
    }
    return child + 1 < count ? child + 1 : Move.give(advancesOn);
  }

  @Override
  public boolean ignoresTick() {
    return skips.isStateless();
  }
}
