package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Starts at the first child in every tick. A RUNNING child ends the tick only if no later one has
 * been reached yet. Any FAILURE fails it; past the last child it succeeds, or is SKIPPED if all
 * were.
 */
record PipelineSequence(int count, Cell furthest, Cell skipped) implements Rule {
  static PipelineSequence of(RuleSetup setup) {
    setup.habits(
        Habit.INSTANT,
        Habit.NEVER_SKIPS,
        Habit.ADVANCES_ON_SUCCESS,
        Habit.REACTIVE,
        Habit.PIPELINED);
    return new PipelineSequence(setup.children().count(), setup.progress(), setup.progress());
  }

  @Override
  public int start(Tick tick) {
    skipped.set(tick, 0);
    return 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.FAILURE) {
      return Move.FAILURE;
    }
    if (status == Status.RUNNING && child >= furthest.get(tick)) {
      furthest.set(tick, child);
      return Move.RUNNING;
    }
    if (status == Status.SKIPPED && skipped.increment(tick) == count) {
      return Move.SKIPPED;
    }
    return child + 1 < count ? child + 1 : Move.SUCCESS;
  }
}
