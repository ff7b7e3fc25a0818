package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.IntInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.wiring.Wiring;

/**
 * Repeat and RetryUntilSuccessful. The child's {@code repeatsOn} starts another round, until the
 * count is reached; -1 is endless. Any other status is passed on. Between rounds it yields, unless
 * the round began in an earlier tick.
 *
 * @param limit the count as it was last read
 * @param resumed 1 while the child is in a round that began in an earlier tick
 */
record Repeating(
    Status repeatsOn,
    IntInput count,
    boolean countIsLiteral,
    Children children,
    Counter rounds,
    Cell limit,
    Cell resumed,
    boolean yields,
    boolean rereads,
    boolean skipsWithoutRounds)
    implements Rule {
  private static final int ENDLESS = -1;

  static Repeating of(Wiring setup, String port, Status repeatsOn, BtcppVersion version) {
    boolean skipsWithoutRounds = version.has(Quirk.NO_ROUNDS_IS_SKIPPED);
    if (!skipsWithoutRounds) {
      setup.habits(Habit.NEVER_SKIPS);
    }
    setup.habits(
        Habit.RESUMES,
        Habit.REPEATS,
        repeatsOn == Status.SUCCESS ? Habit.MASKS_SUCCESS : Habit.MASKS_FAILURE);
    return new Repeating(
        repeatsOn,
        setup.requiredInt(port),
        setup.literalOf(port) != null,
        setup.children(),
        setup.counter(),
        setup.progress(),
        setup.progress(),
        !version.has(Quirk.ROUNDS_NEVER_YIELD),
        repeatsOn == Status.FAILURE && !version.has(Quirk.ATTEMPTS_READ_ONCE_A_TICK),
        skipsWithoutRounds);
  }

  @Override
  public int start(Tick tick) {
    limit.set(tick, count.get(tick));
    resumed.set(tick, children.isRunning(tick, 0) ? 1 : 0);
    if (hasRoundsLeft(tick)) {
      return 0;
    }
    boolean isSkipped = skipsWithoutRounds && resumed.get(tick) == 0 && rounds.isBelow(tick, 1);
    return isSkipped ? Move.SKIPPED : Move.give(repeatsOn);
  }

  @Override
  public int resume(Tick tick, int last) {
    // A literal count cannot have changed, so a round that is under way simply goes on.
    if (countIsLiteral && children.isRunning(tick, 0)) {
      resumed.set(tick, 1);
      return 0;
    }
    return start(tick);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return status == repeatsOn ? nextRound(tick) : Move.give(status);
  }

  private int nextRound(Tick tick) {
    rounds.increment(tick);
    if (rereads) {
      limit.set(tick, count.orElse(tick, (int) limit.get(tick)));
    }
    if (!hasRoundsLeft(tick)) {
      return Move.give(repeatsOn);
    }
    if (!yields || resumed.get(tick) != 0) {
      resumed.set(tick, 0);
      return 0;
    }
    tick.wake();
    return Move.RUNNING;
  }

  private boolean hasRoundsLeft(Tick tick) {
    return limit.get(tick) == ENDLESS || rounds.isBelow(tick, limit.get(tick));
  }
}
