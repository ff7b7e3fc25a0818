package org.tickwood.engine.ticking;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/** Waits for the stopping actions of an agent that no tick will ask any more. */
public final class FinalWait {
  private static final long SHORTEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(1);

  /** Pauses grow with the time waited, so a long wait is a few hundred questions at most. */
  private static final int PAUSES_IN_TIME_WAITED = 16;

  private FinalWait() {}

  /**
   * Returns when each action has stopped or is overdue. An interrupt does not shorten that, since
   * it is how a program is told to shut down, but it stays set.
   *
   * @param park sleeps on the agent's clock
   */
  public static void forStops(Context context, LongConsumer park) {
    EarlierStops earlierStops = context.earlierStops();
    if (earlierStops != null) {
      earlierStops.forEachContext(context, earlier -> forStops(earlier, park));
    }
    if (!context.hasStoppingActions()) {
      return;
    }
    SlowStops stops = context.machine.stops();
    long start = context.clock.getAsLong();
    long realStart = System.nanoTime();
    boolean interrupted = false;
    for (boolean isFirst = true; ; isFirst = false) {
      Ticker.betweenTicks(context, () -> SlowStops.poll(context));
      // A simulation's clock may stand still, so real time counts too.
      long onClock = context.clock.getAsLong() - start;
      long waited = Math.max(onClock, System.nanoTime() - realStart);
      stops.markOverdueAt(context, start + waited);
      long left = stops.nanosLeft(context, start + waited);
      if (left < 0) {
        break;
      }
      interrupted |= Thread.interrupted();
      // On a clock that moves, a busy machine must not change when the actions are asked.
      long soFar = onClock > 0 || isFirst ? onClock : waited;
      long pause = Math.min(left, Math.max(soFar / PAUSES_IN_TIME_WAITED, SHORTEST_PAUSE));
      if (stops.awaitsThread(context)) {
        LockSupport.parkNanos(pause);
      } else {
        park.accept(pause);
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
