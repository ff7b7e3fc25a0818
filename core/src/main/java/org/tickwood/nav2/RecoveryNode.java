package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.IntInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Gives the status of its first child, unless that fails and retries remain: then the second child
 * runs and, if it succeeds, the first again in the same tick. Otherwise it fails.
 */
record RecoveryNode(IntInput allowed, Counter retries, Children children) implements Rule {
  private static final int WORK = 0;
  private static final int RECOVERY = 1;
  private static final int DEFAULT_RETRIES = 1;

  static RecoveryNode of(RuleSetup setup) {
    setup.arity(2, 2);
    setup.habits(
        Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.REPEATS, Habit.MASKS_FAILURE);
    return new RecoveryNode(
        setup.inputInt("number_of_retries", DEFAULT_RETRIES), setup.counter(), setup.children());
  }

  @Override
  public int resume(Tick tick, int last) {
    return retries.isBelow(tick, limit(tick) + 1) ? last : Move.FAILURE;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.RUNNING || (child == WORK && status != Status.FAILURE)) {
      return Move.give(status);
    }
    children.reset(tick, child);
    if (child == WORK) {
      return retries.isBelow(tick, limit(tick)) ? RECOVERY : Move.FAILURE;
    }
    retries.increment(tick);
    return status == Status.SUCCESS ? WORK : Move.FAILURE;
  }

  /** Nav2 holds the count as unsigned, so a negative one is all but endless. */
  private long limit(Tick tick) {
    return Integer.toUnsignedLong(allowed.orElse(tick, DEFAULT_RETRIES));
  }
}
