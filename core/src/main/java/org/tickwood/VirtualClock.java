package org.tickwood;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A clock for tests and simulations. It starts at 0 and moves only when told to, or when a runner
 * would sleep. Under it an async condition's result always lands at the next tick.
 */
public final class VirtualClock implements Clock {
  private final AtomicLong nanos = new AtomicLong();

  public VirtualClock() {}

  public void advance(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("a clock cannot go back by " + time.negated());
    }
    nanos.addAndGet(time.toNanos());
  }

  @Override
  public long nanoTime() {
    return nanos.get();
  }

  @Override
  public void park(long time) {
    nanos.addAndGet(time);
  }
}
