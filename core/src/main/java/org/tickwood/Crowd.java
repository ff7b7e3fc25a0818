package org.tickwood;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.crowd.AlarmQueue;
import org.tickwood.engine.crowd.AwakeSet;
import org.tickwood.engine.crowd.SharedLoop;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.NodeFailure;
import org.tickwood.engine.ticking.SleepDetector;
import org.tickwood.event.TickException;

/**
 * Ticks many instances, a frame at a time, and leaves out those that are asleep: those whose tick
 * is known to change nothing. A write, mail, an event, a waker or a timer wakes an instance for the
 * next frame. A tree that has finished starts again at its next tick.
 *
 * <p>One thread at a time may use a crowd. Between frames its instances can be used as usual.
 */
public final class Crowd {
  // What a tick gives in place of a time to wake.
  private static final long CLOSED = Long.MIN_VALUE;
  private static final long STILL_AWAKE = Long.MIN_VALUE + 1;

  /** How many agents are fetched into the processor's cache together. */
  private static final int BATCH = 16;

  private record Failure(Instance instance, TickException cause) {}

  private final Clock clock;
  private final AwakeSet awake = new AwakeSet();
  private final AlarmQueue alarms = new AlarmQueue();
  private final Deque<Integer> freeSeats = new ArrayDeque<>();
  private final ConcurrentNavigableMap<Integer, Failure> failures = new ConcurrentSkipListMap<>();
  private SharedLoop loop = new SharedLoop(Runnable::run, 1, SeatTicker::new);
  private BiConsumer<Instance, TickException> onFailure = this::log;
  private long failuresLogged;

  /** By seat. */
  private @Nullable Instance[] members = {};

  private int seatCount;

  /** The seat at which the last frame ran out of time, and at which the next begins. */
  private int firstSeat;

  // The seats that are awake in this frame, lowest first, and when each is to wake after its tick.
  private int[] due = {};
  private long[] wakeTimes = {};
  private int dueCount;
  private int firstDue;
  private boolean isInFrame;

  /** For instances on the system's clock. */
  public Crowd() {
    this(Clock.SYSTEM);
  }

  /** For instances on this clock, such as a {@link VirtualClock} that a game moves each frame. */
  public Crowd(Clock clock) {
    this.clock = clock;
  }

  /**
   * Shares each frame among this many threads: the one that calls {@link #tick}, and tasks of the
   * executor. Nodes must then reach other instances through their mailboxes.
   */
  public Crowd executor(Executor executor, int threads) {
    requireBetweenFrames();
    if (threads < 1) {
      throw new IllegalArgumentException("a crowd needs at least one thread, not " + threads);
    }
    loop = new SharedLoop(executor, threads, SeatTicker::new);
    return this;
  }

  /**
   * Sets a listener for each tick that fails, after the frame and on the thread that called {@link
   * #tick}. The instance stays in the crowd, and starts its tree again. By default failures are
   * logged.
   */
  public Crowd onFailure(BiConsumer<Instance, TickException> listener) {
    onFailure = listener;
    return this;
  }

  /**
   * Adds an instance of any program, awake. It leaves when it is removed or closed.
   *
   * @throws IllegalArgumentException if it has another clock than the crowd
   * @throws IllegalStateException if it is closed, in a crowd or in a runner
   */
  public void add(Instance instance) {
    requireBetweenFrames();
    if (!instance.clock().equals(clock)) {
      throw new IllegalArgumentException(
          "the instance and the crowd have different clocks; pass the same clock to"
              + " newInstance and to new Crowd");
    }
    int seat = freeSeats.isEmpty() ? seatCount : freeSeats.peek();
    instance.attach(awake.adder(seat), seat);
    if (freeSeats.poll() == null && seatCount++ == members.length) {
      members = Arrays.copyOf(members, 2 * seatCount);
      due = new int[members.length];
      wakeTimes = new long[members.length];
    }
    members[seat] = instance;
    awake.add(seat);
  }

  /** Takes an instance out without halting it. False if it is not in this crowd. */
  public boolean remove(Instance instance) {
    requireBetweenFrames();
    int seat = instance.context().seat();
    boolean isMember = seat < seatCount && instance.equals(members[seat]);
    if (isMember) {
      SleepDetector.announceRelease(instance.context());
      vacate(seat);
    }
    return isMember;
  }

  private void vacate(int seat) {
    Objects.requireNonNull(members[seat]).detach();
    members[seat] = null;
    alarms.cancel(seat);
    freeSeats.push(seat);
  }

  /** The number of instances. One that is closed counts until the next frame has removed it. */
  public int size() {
    return seatCount - freeSeats.size();
  }

  /** Runs one frame: ticks each instance that is awake once, and returns how many it ticked. */
  public int tick() {
    return frame(SharedLoop.UNLIMITED);
  }

  /**
   * As {@link #tick()}, but starts no further tick once this much real time has passed. The next
   * frame goes on where this one has stopped, so each instance that is awake gets a tick before any
   * gets a second. However small the budget, a frame ticks at least one.
   */
  public int tick(Duration budget) {
    if (budget.isNegative()) {
      throw new IllegalArgumentException("a budget cannot be negative, as " + budget + " is");
    }
    return frame(TimeUnit.NANOSECONDS.convert(budget));
  }

  private int frame(long budgetNanos) {
    requireBetweenFrames();
    findDue();
    int ticked;
    isInFrame = true;
    try {
      ticked = loop.run(dueCount, budgetNanos);
    } catch (RuntimeException | Error fromExecutor) {
      keepAwakeFrom(0);
      throw fromExecutor;
    } finally {
      isInFrame = false;
    }
    for (int turn = 0; turn < ticked; turn++) {
      schedule(seatOf(turn), wakeTimes[turn]);
    }
    keepAwakeFrom(ticked);
    firstSeat = ticked < dueCount ? seatOf(ticked) : 0;
    reportFailures();
    return ticked;
  }

  private void keepAwakeFrom(int firstTurn) {
    for (int turn = firstTurn; turn < dueCount; turn++) {
      awake.add(seatOf(turn));
    }
  }

  private void findDue() {
    if (!alarms.isEmpty()) {
      for (long now = clock.nanoTime(); alarms.hasDue(now); ) {
        awake.add(alarms.poll());
      }
    }
    int woken = awake.drainTo(due, seatCount);
    dueCount = 0;
    firstDue = 0;
    for (int i = 0; i < woken; i++) {
      if (freeSeats.isEmpty() || members[due[i]] != null) {
        firstDue += due[i] < firstSeat ? 1 : 0;
        due[dueCount++] = due[i];
      }
    }
  }

  private int seatOf(int turn) {
    return due[turn < dueCount - firstDue ? firstDue + turn : firstDue + turn - dueCount];
  }

  /** One thread's part in the frames. */
  private final class SeatTicker implements IntConsumer {
    private final SleepDetector detector = new SleepDetector();

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the loads.
    private long fetched;

    @Override
    public void accept(int turn) {
      // Scattered agents each miss the cache many times. Fetched together, their misses overlap.
      if (turn % BATCH == 0 && dueCount < seatCount / 2) {
        for (int ahead = turn; ahead < Math.min(turn + BATCH, dueCount); ahead++) {
          fetched += Objects.requireNonNull(members[seatOf(ahead)]).context().prefetch();
        }
      }
      wakeTimes[turn] = tickSeat(seatOf(turn), detector);
    }
  }

  /** Returns the time at which it is to be woken. */
  private long tickSeat(int seat, SleepDetector detector) {
    Instance instance = Objects.requireNonNull(members[seat]);
    if (instance.isClosed()) {
      return CLOSED;
    }
    try {
      instance.tick(detector);
      if (detector.isAsleep()) {
        detector.announceSleep(instance.context());
        return Math.min(detector.wakeTime(), instance.context().nextTimer());
      }
    } catch (TickException failed) {
      failures.put(seat, new Failure(instance, failed));
    } catch (RuntimeException | Error refused) {
      failures.put(seat, new Failure(instance, NodeFailure.forUser(refused)));
    }
    return STILL_AWAKE;
  }

  private void schedule(int seat, long wakeTime) {
    if (wakeTime == CLOSED) {
      vacate(seat);
    } else if (wakeTime == STILL_AWAKE) {
      awake.add(seat);
    } else if (wakeTime == Context.NO_DEADLINE) {
      alarms.cancel(seat);
    } else {
      alarms.set(seat, wakeTime);
    }
  }

  /** If the listener throws, it hears of the other failures after the next frame. */
  private void reportFailures() {
    while (!failures.isEmpty()) {
      Map.Entry<Integer, Failure> first = Objects.requireNonNull(failures.pollFirstEntry());
      onFailure.accept(first.getValue().instance(), first.getValue().cause());
    }
  }

  private void log(Instance instance, TickException failure) {
    if (Log.isWorthRepeating(++failuresLogged)) {
      Log.warn("A tick in a crowd failed (failure " + failuresLogged + ")", failure);
    }
  }

  private void requireBetweenFrames() {
    if (isInFrame) {
      throw new IllegalStateException("this crowd is in a frame; call this between two frames");
    }
  }
}
