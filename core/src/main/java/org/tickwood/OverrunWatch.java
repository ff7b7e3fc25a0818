package org.tickwood;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.SlowestNodes;
import org.tickwood.engine.ticking.Ticker;

/**
 * Reports the overruns of one run. Timing each node costs many times what a tick does, so it is
 * done only in the first tick and for a while after each overrun.
 */
final class OverrunWatch implements AutoCloseable {
  private static final long FEWEST_TICKS_TIMED = 1_000;
  private static final long MOST_TICKS_TIMED = 100_000;

  private final Instance instance;
  private final long periodNanos;
  private final Consumer<Overrun> listener;
  private final SlowestNodes times;

  /** How many more ticks are timed. */
  private long ticksLeft = 1;

  private long lastOverrun;

  OverrunWatch(Instance instance, long periodNanos, Consumer<Overrun> listener) {
    this.instance = instance;
    this.periodNanos = periodNanos;
    this.listener = listener;
    times = new SlowestNodes(instance.program().plan(), instance.clock()::nanoTime);
    lastOverrun = Ticker.ticks(instance.context());
    instance.observe(times);
  }

  /** Takes the length of the tick that has just ended, and says whether that was an overrun. */
  boolean check(long nanos) {
    if (nanos > periodNanos) {
      report(nanos);
    } else if (ticksLeft > 0 && --ticksLeft == 0) {
      instance.stopObserving(times);
    }
    return nanos > periodNanos;
  }

  private void report(long nanos) {
    long tick = Ticker.ticks(instance.context());
    boolean wasTimed = ticksLeft > 0;
    if (!wasTimed) {
      instance.observe(times);
    }
    // Twice the gap since the last one, so that the next is timed if they come at a steady rate.
    ticksLeft = Math.min(Math.max(2 * (tick - lastOverrun), FEWEST_TICKS_TIMED), MOST_TICKS_TIMED);
    lastOverrun = tick;
    listener.accept(
        new Overrun(
            tick,
            Duration.ofNanos(nanos),
            Duration.ofNanos(periodNanos),
            wasTimed ? times.slowest(Overrun.NodeTime::new) : List.of()));
  }

  @Override
  public void close() {
    instance.stopObserving(times);
  }

  /** The default listener. Logging each overrun would cause more. */
  static final class Logging implements Consumer<Overrun> {
    private long count;
    private boolean owesNames;

    @Override
    public void accept(Overrun overrun) {
      if (Log.isWorthRepeating(++count) || (owesNames && !overrun.slowest().isEmpty())) {
        owesNames = overrun.slowest().isEmpty();
        Log.warn(overrun + " (overrun " + count + ")", null);
      }
    }
  }
}
