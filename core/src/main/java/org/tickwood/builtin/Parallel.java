package org.tickwood.builtin;

import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.IntInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.runtime.Fault;
import org.tickwood.runtime.Wiring;

/**
 * Ticks its unfinished children in order, and judges after each: SUCCESS when enough have
 * succeeded, FAILURE when enough have failed or too few are left. A skipped child is asked again in
 * the next tick, and counts as a success for this one if {@code success_count} is negative.
 *
 * <p>Under snapshot isolation it judges only after the last, and failure wins a tie.
 *
 * @param successesAsked {@code success_count} as it was read when this tick began
 */
record Parallel(
    Tally tally,
    IntInput successCount,
    IntInput failureCount,
    Cell successesAsked,
    Cell failureLimit,
    boolean judgesAtEnd)
    implements Rule {
  private static final int UNDECIDED = 0;

  static Parallel of(Wiring setup) {
    return new Parallel(
        Tally.of(setup),
        setup.inputInt("success_count", -1),
        setup.inputInt("failure_count", 1),
        setup.progress(),
        setup.progress(),
        setup.isSnapshot());
  }

  @Override
  public int start(Tick tick) {
    int asked = successCount.get(tick);
    int limit = tally.threshold(failureCount.get(tick), "failure_count");
    tally.threshold(asked, "success_count");
    if (limit == 0) {
      throw new Fault("failure_count comes to 0, so it would fail before any child did");
    }
    successesAsked.set(tick, asked);
    failureLimit.set(tick, limit);
    tally.beginTick(tick);
    return 0;
  }

  @Override
  public int resume(Tick tick, int last) {
    start(tick);
    // The thresholds may have changed, so a finished first child is judged like any other.
    return tally.unfinishedFrom(tick, 0) == 0 ? 0 : proceed(tick, 1);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    tally.add(tick, child, status);
    return proceed(tick, child + 1);
  }

  private int proceed(Tick tick, int from) {
    int next = tally.unfinishedFrom(tick, from);
    int verdict = judgesAtEnd && next < tally.count() ? UNDECIDED : judge(tick);
    if (verdict != UNDECIDED) {
      return verdict;
    }
    if (next < tally.count()) {
      return next;
    }
    return tally.skipped(tick) == tally.count() ? Move.SKIPPED : Move.RUNNING;
  }

  private int judge(Tick tick) {
    int asked = (int) successesAsked.get(tick);
    int needed = tally.threshold(asked, "success_count");
    long failures = tally.failures().get(tick);
    boolean succeeds =
        tally.successes().get(tick) + (asked < 0 ? tally.skipped(tick) : 0) >= needed;
    if (succeeds && !judgesAtEnd) {
      return Move.SUCCESS;
    }
    long limit = failureLimit.get(tick);
    if (tally.count() - failures < needed
        || failures == limit
        || (judgesAtEnd && failures > limit)) {
      return Move.FAILURE;
    }
    return succeeds ? Move.SUCCESS : UNDECIDED;
  }
}
