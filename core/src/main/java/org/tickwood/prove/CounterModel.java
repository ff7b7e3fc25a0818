package org.tickwood.prove;

import org.tickwood.node.Counter;
import org.tickwood.node.Tick;

/**
 * A counter in a search. It counts up to a cap, and from there on holds minus the cap, which stands
 * for "at least that many". The cap of an exact one is the largest limit that it has met.
 */
final class CounterModel implements Counter {
  private static final long COARSE_CAP = 2;

  private final Stepper stepper;
  private final Part part;
  private final int cell;
  private long largestLimit = COARSE_CAP;

  CounterModel(Stepper stepper, Part part, int cell) {
    this.stepper = stepper;
    this.part = part;
    this.cell = cell;
  }

  @Override
  public void increment(Tick tick) {
    long count = stepper.state.get(cell);
    boolean isExact = stepper.detail.exactNodes.contains(part.node) && !part.readsSamples;
    long cap = isExact ? largestLimit : COARSE_CAP;
    if (count >= 0) {
      stepper.state.set(cell, count + 1 < cap ? count + 1 : -(count + 1));
    }
  }

  @Override
  public boolean isBelow(Tick tick, long limit) {
    largestLimit = Math.max(largestLimit, limit + 1);
    long count = stepper.state.get(cell);
    if (count >= 0 || limit <= -count) {
      return Math.abs(count) < limit;
    }
    stepper.trace(trace -> trace.guessedNumbers(part.node));
    return stepper.choose(2) == 0;
  }
}
