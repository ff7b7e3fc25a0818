package org.tickwood.game;

import java.util.concurrent.TimeUnit;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.Cell;
import org.tickwood.node.LongInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;

/**
 * Gives its child's status, and then fails without ticking it for {@code msec}. The rest begins
 * when the child succeeds or is halted and, with {@code after_failure}, when it fails.
 *
 * @param hasRested 1 once a rest has begun
 */
record Cooldown(LongInput millis, BooleanInput afterFailure, Timer rest, Cell hasRested)
    implements Rule {
  private static final String PORT = "msec";

  static Cooldown of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    Cooldown rule =
        new Cooldown(
            setup.inputLong(PORT),
            setup.inputBoolean("after_failure", false),
            setup.lastingDeadline(),
            setup.memory());
    setup.require(PORT);
    setup.checkLiterals(use -> Limits.checkNotNegative(use, PORT));
    return rule;
  }

  @Override
  public int start(Tick tick) {
    return hasRested.get(tick) == 0 || rest.hasExpired(tick) ? 0 : Move.FAILURE;
  }

  @Override
  public int resume(Tick tick, int last) {
    return 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS || (status == Status.FAILURE && afterFailure.get(tick))) {
      beginRest(tick);
    }
    return Move.give(status);
  }

  @Override
  public void halted(Tick tick, int last) {
    if (last == 0) {
      beginRest(tick);
    }
  }

  private void beginRest(Tick tick) {
    rest.start(tick, TimeUnit.MILLISECONDS.toNanos(millis.get(tick)));
    hasRested.set(tick, 1);
  }
}
