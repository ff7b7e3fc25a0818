package org.tickwood;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.SleepDetector;
import org.tickwood.engine.ticking.Ticker;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;

/**
 * Ticks an instance at a fixed rate on the calling thread. It also ticks at once when a node
 * yields, a timer is due or the mailbox has mail; those ticks do not shift the rate.
 *
 * <p>While the instance is asleep, which means that its tick is known to change nothing, the runner
 * leaves its ticks out and parks its thread.
 */
public final class Runner {
  private static final int MOST_TICKS_IN_NO_TIME = 10_000;

  /** As good as never, and yet it can be added to a time. */
  private static final Duration LONGEST_PERIOD = Duration.ofDays(36_500);

  /** Something to do between two ticks. */
  @FunctionalInterface
  public interface Task {
    void run() throws Exception;
  }

  private final Instance instance;
  private final Clock clock;
  private final long periodNanos;
  private final long longestPause;
  private final SleepDetector detector = new SleepDetector();
  private Consumer<Overrun> onOverrun = new OverrunWatch.Logging();
  private final Errands errands = new Errands();
  private volatile boolean cancelled;

  /** Whether something has happened since the last tick began that ends a sleep. */
  private volatile boolean isRoused;

  public Runner(Instance instance, Duration period) {
    if (period.isNegative() || period.isZero()) {
      throw new IllegalArgumentException("the period must be above zero, not " + period);
    }
    this.instance = instance;
    this.periodNanos = (period.compareTo(LONGEST_PERIOD) < 0 ? period : LONGEST_PERIOD).toNanos();
    this.clock = instance.clock();
    // Another clock may jump, or move only by the pauses that it is asked for.
    this.longestPause = clock.equals(Clock.SYSTEM) ? LONGEST_PERIOD.toNanos() : periodNanos;
  }

  /**
   * Sets a listener for each tick that takes longer than the period. By default they are logged.
   */
  public Runner onOverrun(Consumer<Overrun> listener) {
    onOverrun = listener;
    return this;
  }

  /**
   * Ticks until the tree gives anything but RUNNING, and returns that. It is empty if the runner
   * was cancelled, its thread interrupted or its instance closed, and the tree has then been
   * halted. Before it returns, it waits until each halted action has stopped or is overdue. Cached
   * results and async evaluations remain after the tree has finished, until the instance is halted
   * or closed.
   *
   * @throws TickException if a tick fails
   */
  public Optional<Status> run() {
    return runHolding(status -> status == Status.RUNNING, true);
  }

  /** As {@link #run}, but starts the tree again whenever it finishes, until it is cancelled. */
  public void runUntilCancelled() {
    runHolding(status -> true, true);
  }

  /**
   * As {@link #run}, but goes on for as long as the test passes for each tick's status. The test
   * may depend on anything, so this leaves no tick out.
   */
  public Optional<Status> runWhile(Predicate<Status> goesOn) {
    return runHolding(goesOn, false);
  }

  private Optional<Status> runHolding(Predicate<Status> goesOn, boolean maySleep) {
    if (instance.isClosed()) {
      errands.close();
    }
    Thread thread = Thread.currentThread();
    instance.attach(
        seat -> {
          isRoused = true;
          if (!thread.equals(Thread.currentThread())) {
            LockSupport.unpark(thread);
          }
        },
        0);
    errands.open();
    try {
      return instance.whileHeld(() -> runInTurn(goesOn, maySleep));
    } finally {
      errands.close();
      instance.detach();
    }
  }

  private Optional<Status> runInTurn(Predicate<Status> goesOn, boolean maySleep) {
    try (OverrunWatch overruns =
        new OverrunWatch(instance, periodNanos, overrun -> onOverrun.accept(overrun))) {
      Optional<Status> last = loop(goesOn, maySleep, overruns);
      if (last.orElse(null) != Status.RUNNING) {
        instance.windDown(last.isEmpty());
      }
      return last;
    } catch (RuntimeException | Error thrown) {
      haltAfter(thrown);
      throw thrown;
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

  /**
   * Has the runner's thread do something before its next tick, which then comes at once: saving or
   * reloading the instance, for example. Any thread may call it, also before the run begins. Ticks
   * wait for the task, so load a tree beforehand.
   *
   * @return completes when the task has returned or thrown, and is cancelled if the run ends first
   */
  public CompletableFuture<Void> betweenTicks(Task task) {
    CompletableFuture<Void> result = errands.add(task);
    instance.inbox().wake();
    return result;
  }

  /** Stops the runner before its next tick, for good. Any thread may call it, at any time. */
  public void cancel() {
    cancelled = true;
    instance.inbox().wake();
  }

  private Optional<Status> loop(Predicate<Status> goesOn, boolean maySleep, OverrunWatch overruns) {
    long start = clock.nanoTime();
    long nextPeriod = start;
    boolean detects = maySleep && instance.program().machine().canSleep();
    int ticksInNoTime = 0;
    while (!isStopped()) {
      if (isRoused) {
        isRoused = false;
      }
      if (errands.runAll()) {
        if (isStopped()) {
          break;
        }
        // The program may be another by now, and the tasks' time is not the tick's.
        detects = maySleep && instance.program().machine().canSleep();
        start = clock.nanoTime();
      }
      Status status = detects ? instance.tick(detector) : instance.tick();
      long now = clock.nanoTime();
      boolean hasOverrun = overruns.check(now - start);
      if (!goesOn.test(status)) {
        return Optional.of(status);
      }
      if (hasOverrun || !maySleep) {
        // The caller's listener or test has taken time too.
        now = clock.nanoTime();
      }
      // Periods that were missed are dropped, not made up for in a burst.
      nextPeriod = firstPeriodFrom(start + 1, nextPeriod);
      long timer = Ticker.nextDeadline(instance.context(), now);
      long ifAwake = Math.min(nextPeriod, timer);
      // A virtual clock moves only in a pause, which a tree that always yields would never allow.
      if (ticksInNoTime >= MOST_TICKS_IN_NO_TIME && ifAwake > now) {
        clock.park(ifAwake - now);
        now = clock.nanoTime();
      }
      long ifAsleep =
          detects && detector.isAsleep()
              ? Math.min(firstPeriodFrom(detector.wakeTime(), nextPeriod), timer)
              : ifAwake;
      if (ifAsleep > ifAwake && !isRoused) {
        detector.announceSleep(instance.context());
      }
      now = pause(now, ifAwake, ifAsleep);
      ticksInNoTime = now == start ? ticksInNoTime + 1 : 0;
      start = now;
    }
    return Optional.empty();
  }

  /** The first time at which a period begins, at or after both a time and a known beginning. */
  private long firstPeriodFrom(long time, long known) {
    if (time <= known || time == Context.NO_DEADLINE) {
      return Math.max(time, known);
    }
    long periods = time - known <= periodNanos ? 1 : (time - known - 1) / periodNanos + 1;
    long first = known + periods * periodNanos;
    return first < time ? Context.NO_DEADLINE : first;
  }

  /** Waits for the next tick, and returns its time. */
  private long pause(long from, long ifAwake, long ifAsleep) {
    long now = from;
    for (long until = isRoused ? ifAwake : ifAsleep;
        until > now && !isStopped() && !wantsTickNow();
        until = isRoused ? ifAwake : ifAsleep) {
      long left = until - now;
      clock.park(left < 0 ? longestPause : Math.min(left, longestPause));
      now = clock.nanoTime();
    }
    return now;
  }

  /** The last tick may have used up the wake-up that came with a task. */
  private boolean wantsTickNow() {
    return Ticker.wantsTickNow(instance.context()) || errands.hasAny();
  }

  private boolean isStopped() {
    return cancelled || instance.isClosed() || Thread.currentThread().isInterrupted();
  }
}
