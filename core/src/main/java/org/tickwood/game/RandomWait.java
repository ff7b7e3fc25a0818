package org.tickwood.game;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Dice;
import org.tickwood.node.Literals;
import org.tickwood.node.LongInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;

/**
 * Draws a time from {@code min_msec} to {@code max_msec} at each start, gives RUNNING until that
 * has passed, and then succeeds.
 */
record RandomWait(LongInput least, LongInput most, Dice dice, Timer end) implements Rule {
  private static final String LEAST = "min_msec";
  private static final String MOST = "max_msec";

  static RandomWait of(RuleSetup setup) {
    setup.habits(Habit.LONG, Habit.SLEEPS, Habit.NEVER_FAILS, Habit.NEVER_SKIPS);
    RandomWait rule =
        new RandomWait(
            setup.inputLong(LEAST, 0), setup.inputLong(MOST), setup.dice(), setup.deadline());
    setup.require(MOST);
    setup.checkLiterals(RandomWait::check);
    return rule;
  }

  private static void check(Literals use) {
    Limits.checkNotNegative(use, LEAST);
    if (use.number(MOST).orElse(Double.POSITIVE_INFINITY)
        < Math.max(use.number(LEAST).orElse(0), 0)) {
      use.refuse(MOST, "must be at least 0, and at least as much as " + LEAST);
    }
  }

  @Override
  public int start(Tick tick) {
    dice.startTimer(tick, end, least.get(tick), most.get(tick));
    return resume(tick, -1);
  }

  @Override
  public int resume(Tick tick, int last) {
    return end.hasExpired(tick) ? Move.SUCCESS : Move.RUNNING;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    throw new IllegalStateException("a leaf has no children");
  }
}
