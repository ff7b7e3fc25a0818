package org.tickwood;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tickwood.engine.ticking.Inbox;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.SlowestNodes;
import org.tickwood.engine.ticking.Ticker;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;

/**
 * Ticks an instance at a fixed rate on the calling thread. It also ticks at once when a node
 * yields, a timer is due or the mailbox has mail; those ticks do not shift the rate.
 */
public final class Runner {
  private static final int MOST_TICKS_IN_NO_TIME = 10_000;

  /** As good as never, and yet it can be added to a time. */
  private static final Duration LONGEST_PERIOD = Duration.ofDays(36_500);

  private final Instance instance;
  private final long periodNanos;
  private Consumer<Overrun> onOverrun = new OverrunLog();
  private volatile boolean cancelled;

  public Runner(Instance instance, Duration period) {
    if (period.isNegative() || period.isZero()) {
      throw new IllegalArgumentException("the period must be above zero, not " + period);
    }
    this.instance = instance;
    this.periodNanos = (period.compareTo(LONGEST_PERIOD) < 0 ? period : LONGEST_PERIOD).toNanos();
  }

  /** Hears of each tick that takes longer than the period. By default they are logged. */
  public Runner onOverrun(Consumer<Overrun> listener) {
    onOverrun = listener;
    return this;
  }

  /**
   * Ticks until the tree gives anything but RUNNING, and returns that. It is empty if the runner
   * was cancelled, its thread interrupted or its instance closed, and the tree has then been
   * halted. Before it returns, it waits until each halted action has stopped or is overdue. Kept
   * results and async evaluations outlast a finish, until the instance is halted or closed.
   *
   * @throws TickException if a tick fails
   */
  public Optional<Status> run() {
    return runWhile(status -> status == Status.RUNNING);
  }

  /** As {@link #run}, but starts the tree again whenever it finishes, until it is cancelled. */
  public void runUntilCancelled() {
    runWhile(status -> true);
  }

  /** As {@link #run}, but goes on for as long as the test passes for each tick's status. */
  public Optional<Status> runWhile(Predicate<Status> goesOn) {
    return instance.whileHeld(() -> runInTurn(goesOn));
  }

  private Optional<Status> runInTurn(Predicate<Status> goesOn) {
    Inbox inbox = instance.context().inbox();
    SlowestNodes times = new SlowestNodes(instance.program().plan(), instance.clock()::nanoTime);
    instance.observe(times);
    inbox.wakes(Thread.currentThread());
    try {
      Optional<Status> last = loop(goesOn, times);
      if (last.orElse(null) != Status.RUNNING) {
        instance.windDown(last.isEmpty());
      }
      return last;
    } catch (RuntimeException | Error thrown) {
      haltAfter(thrown);
      throw thrown;
    } finally {
      inbox.wakes(null);
      instance.stopObserving(times);
    }
  }

  /** A listener or a test that throws must not leave actions running with nobody to tick them. */
  private void haltAfter(Throwable thrown) {
    try {
      instance.windDown(true);
    } catch (TickException alsoFailed) {
      thrown.addSuppressed(alsoFailed);
    }
  }

  /** Stops the runner before its next tick, for good. Any thread may call it, at any time. */
  public void cancel() {
    cancelled = true;
    instance.context().inbox().wake();
  }

  private Optional<Status> loop(Predicate<Status> goesOn, SlowestNodes times) {
    Clock clock = instance.clock();
    long nextPeriod = clock.nanoTime();
    long previous = nextPeriod;
    int ticksInNoTime = 0;
    while (!isStopped()) {
      long start = clock.nanoTime();
      ticksInNoTime = start == previous ? ticksInNoTime + 1 : 0;
      previous = start;
      Status status = instance.tick();
      long end = clock.nanoTime();
      if (end - start > periodNanos) {
        onOverrun.accept(
            new Overrun(
                Ticker.ticks(instance.context()),
                Duration.ofNanos(end - start),
                Duration.ofNanos(periodNanos),
                times.slowest(Overrun.NodeTime::new)));
      }
      if (!goesOn.test(status)) {
        return Optional.of(status);
      }
      // Periods that were missed are dropped, not made up for in a burst.
      if (start >= nextPeriod) {
        nextPeriod += ((start - nextPeriod) / periodNanos + 1) * periodNanos;
      }
      long next = Math.min(nextPeriod, Ticker.nextDeadline(instance.context(), end));
      // A virtual clock moves only in a sleep, which a tree that always yields would never allow.
      if (ticksInNoTime >= MOST_TICKS_IN_NO_TIME && next > end) {
        clock.park(next - end);
      }
      sleepUntil(next);
    }
    return Optional.empty();
  }

  private void sleepUntil(long time) {
    Clock clock = instance.clock();
    for (long left = time - clock.nanoTime();
        left > 0 && !isStopped() && !Ticker.wantsTickNow(instance.context());
        left = time - clock.nanoTime()) {
      clock.park(left);
    }
  }

  private boolean isStopped() {
    return cancelled || instance.isClosed() || Thread.currentThread().isInterrupted();
  }

  /** Logs the 1st, 2nd, 4th, 8th overrun and so on, since logging each would cause more. */
  private static final class OverrunLog implements Consumer<Overrun> {
    private long count;

    @Override
    public void accept(Overrun overrun) {
      if (Long.bitCount(++count) == 1) {
        Log.warn(overrun + " (overrun " + count + ")", null);
      }
    }
  }
}
