package org.tickwood.builtin;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.IntInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.wiring.Wiring;

/**
 * Ticks its unfinished children in order, and judges after each: SUCCESS when enough have
 * succeeded, FAILURE when enough have failed or too few are left. A skipped child is asked again in
 * the next tick, and counts as a success for this one if {@code success_count} is negative.
 *
 * <p>Under snapshot isolation it judges only after the last, and failure wins a tie.
 *
 * @param needed the thresholds as they were read when this tick began
 */
record Parallel(
    Tally tally,
    IntInput successCount,
    IntInput failureCount,
    Cell needed,
    Cell limit,
    Cell countsSkips,
    boolean judgesAtEnd)
    implements Rule {
  static Rule create(Wiring setup) {
    setup.habits(Habit.COUNTS_RESULTS);
    IntInput successCount = setup.inputInt("success_count", -1);
    IntInput failureCount = setup.inputInt("failure_count", 1);
    Children children = setup.children();
    int count = children.count();
    if (!Tally.declare(setup, children)
        && !Tally.anyCanGive(children, Status.RUNNING)
        && setup.literalOf("success_count") instanceof Integer successes
        && setup.literalOf("failure_count") instanceof Integer failures
        && successes <= count
        && failures <= count
        && failures >= -count
        && failures != 0) {
      return InOnePass.of(
          setup,
          count,
          Thresholds.resolve(successes, count, "success_count"),
          Thresholds.failureLimit(failures, count));
    }
    if (setup.literalOf("success_count") instanceof Integer successes
        && setup.literalOf("failure_count") instanceof Integer failures) {
      setup.countsResults(
          Math.max(Thresholds.margin(successes, count), Thresholds.margin(failures, count)));
    }
    return new Parallel(
        Tally.of(setup),
        successCount,
        failureCount,
        setup.progress(),
        setup.progress(),
        setup.progress(),
        setup.isSnapshot());
  }

  @Override
  public int start(Tick tick) {
    int asked = successCount.get(tick);
    needed.set(tick, Thresholds.resolve(asked, tally.count(), "success_count"));
    limit.set(tick, Thresholds.failureLimit(failureCount.get(tick), tally.count()));
    countsSkips.set(tick, asked < 0 ? 1 : 0);
    tally.beginTick(tick);
    return 0;
  }

  @Override
  public int resume(Tick tick, int last) {
    start(tick);
    // The thresholds may have changed, so a finished first child is judged like any other.
    return tally.done().isSet(tick, 0) ? proceed(tick, 1) : 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    tally.add(tick, child, status);
    return proceed(tick, child + 1);
  }

  private int proceed(Tick tick, int from) {
    int next = tally.unfinishedFrom(tick, from);
    int verdict = (judgesAtEnd && next < tally.count()) ? Thresholds.UNDECIDED : judge(tick);
    if (verdict != Thresholds.UNDECIDED) {
      return verdict;
    }
    if (next < tally.count()) {
      return next;
    }
    return tally.skipped(tick) == tally.count() ? Move.SKIPPED : Move.RUNNING;
  }

  private int judge(Tick tick) {
    long successes = tally.successes().get(tick) + countsSkips.get(tick) * tally.skipped(tick);
    return Thresholds.judge(
        successes,
        tally.failures().get(tick),
        needed.get(tick),
        limit.get(tick),
        tally.count(),
        judgesAtEnd);
  }

  /**
   * With fixed thresholds and children that always finish at once, every child so far has either
   * failed or succeeded. So only failures are counted, and not even those if the first one decides.
   */
  private record InOnePass(
      int count, int needed, int limit, @Nullable Cell failures, boolean judgesAtEnd)
      implements Rule {
    static InOnePass of(Wiring setup, int count, int needed, int limit) {
      boolean counts =
          setup.isSnapshot()
              || Thresholds.judge(0, 1, needed, limit, count, false) == Thresholds.UNDECIDED;
      return new InOnePass(
          count, needed, limit, counts ? setup.progress() : null, setup.isSnapshot());
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      long failed =
          status == Status.FAILURE ? countFailure(tick) : failures == null ? 0 : failures.get(tick);
      int next = child + 1;
      return (judgesAtEnd && next < count) ? next : judge(next, failed);
    }

    private long countFailure(Tick tick) {
      return failures == null ? 1 : failures.increment(tick);
    }

    private int judge(int ticked, long failed) {
      int verdict = Thresholds.judge(ticked - failed, failed, needed, limit, count, judgesAtEnd);
      return verdict == Thresholds.UNDECIDED ? ticked : verdict;
    }

    @Override
    public boolean ignoresTick() {
      return failures == null;
    }
  }
}
