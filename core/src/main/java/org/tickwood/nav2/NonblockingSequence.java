package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Ticks every child in every tick. The first FAILURE fails it, and it succeeds when all succeed in
 * one tick. As in Nav2, a skipped child is an error.
 */
record NonblockingSequence(int count, Cell succeeded) implements Rule {
  static NonblockingSequence of(RuleSetup setup) {
    setup.habits(
        Habit.INSTANT,
        Habit.NEVER_SKIPS,
        Habit.ADVANCES_ON_SUCCESS,
        Habit.REACTIVE,
        Habit.PIPELINED);
    return new NonblockingSequence(setup.children().count(), setup.progress());
  }

  @Override
  public int start(Tick tick) {
    succeeded.set(tick, 0);
    return 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SKIPPED) {
      throw new IllegalStateException(
          "child " + (child + 1) + " was skipped, which Nav2 does not allow here");
    }
    if (status == Status.FAILURE) {
      return Move.FAILURE;
    }
    if (status == Status.SUCCESS && succeeded.increment(tick) == count) {
      return Move.SUCCESS;
    }
    return child + 1 < count ? child + 1 : Move.RUNNING;
  }
}
