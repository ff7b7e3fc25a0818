package org.tickwood.builtin;

import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.IntInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.wiring.Wiring;

/**
 * Ticks all its unfinished children. Once each has finished, or was skipped in this tick, it gives
 * FAILURE if at least {@code max_failures} failed, else SUCCESS. It is SKIPPED if all of them were.
 */
record ParallelAll(Tally tally, IntInput maxFailures, Cell failureLimit) implements Rule {
  static ParallelAll of(Wiring setup) {
    ParallelAll rule =
        new ParallelAll(Tally.of(setup), setup.inputInt("max_failures", 1), setup.progress());
    if (setup.literalOf("max_failures") instanceof Integer failures) {
      setup.countsResults(Thresholds.margin(failures, rule.tally.count()));
    }
    return rule;
  }

  @Override
  public int start(Tick tick) {
    failureLimit.set(
        tick, Thresholds.resolve(maxFailures.get(tick), tally.count(), "max_failures"));
    tally.beginTick(tick);
    return proceed(tick, 0);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    tally.add(tick, child, status);
    return proceed(tick, child + 1);
  }

  private int proceed(Tick tick, int from) {
    int next = tally.unfinishedFrom(tick, from);
    return next < tally.count() ? next : judge(tick);
  }

  private int judge(Tick tick) {
    long skipped = tally.skipped(tick);
    long failures = tally.failures().get(tick);
    if (skipped == tally.count()) {
      return Move.SKIPPED;
    }
    if (skipped + failures + tally.successes().get(tick) < tally.count()) {
      return Move.RUNNING;
    }
    return failures >= failureLimit.get(tick) ? Move.FAILURE : Move.SUCCESS;
  }
}
