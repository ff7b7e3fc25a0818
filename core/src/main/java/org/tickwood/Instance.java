package org.tickwood;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.reload.Reload;
import org.tickwood.engine.reload.Succession;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.FinalWait;
import org.tickwood.engine.ticking.Inbox;
import org.tickwood.engine.ticking.OutputPort;
import org.tickwood.engine.ticking.RandomNumbers;
import org.tickwood.engine.ticking.SleepDetector;
import org.tickwood.engine.ticking.Ticker;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.wiring.Fault;

/**
 * One running copy of a {@link Program}, with its own node states and its own blackboard. One
 * thread at a time may use it. Other threads go through its {@link #mailbox}.
 *
 * <p>A write of a value that the entry's type cannot hold throws {@link IllegalArgumentException}.
 * A tick, a write or an event throws {@link IllegalStateException} once the instance is closed, and
 * while another thread is ticking it or has it in a {@link Runner}.
 */
public final class Instance implements AutoCloseable {
  /** No thread has this ID. */
  private static final long NOBODY = 0;

  /** How long closing waits for a runner's tick to end. One that hangs must not hang that too. */
  private static final long RUNNER_GRACE = TimeUnit.SECONDS.toNanos(5);

  // A reload or a restore replaces both.
  private Program program;
  private Context context;
  private boolean wasReloaded;

  private final Clock clock;

  /**
   * The ID of the thread that ticked last, which need not ask whether the instance is free. Nothing
   * is locked, since that would slow every tick: the tests reveal a missing mailbox, but do not
   * stand in for one.
   *
   * <p>After a tick that may have left the instance asleep, it is minus that ID. So whatever the
   * host does next takes the slow way, which wakes it, and other instances pay nothing for that.
   */
  private long user = NOBODY;

  private volatile boolean isInRunner;
  private volatile boolean isClosed;

  Instance(Program program, Context context, Clock clock) {
    this.program = program;
    this.context = context;
    this.clock = clock;
  }

  public Program program() {
    return program;
  }

  /**
   * Applies the mailbox, fires the timers that are due, and ticks the root once. After SUCCESS or
   * FAILURE the next tick starts the tree again.
   *
   * @throws TickException if a node fails; every running action has then been halted
   */
  public Status tick() {
    takeTurn();
    return Ticker.tick(context);
  }

  /** A tick after which the instance may be left asleep. */
  Status tick(SleepDetector detector) {
    long self = Thread.currentThread().getId();
    if (user != -self) {
      if (user != self) {
        requireFree();
      }
      user = -self;
    }
    return detector.tick(context);
  }

  /** Names the runner or crowd that hears when the instance is woken. */
  void attach(IntConsumer scheduler, int seat) {
    requireTurn();
    if (context.hasScheduler()) {
      throw new IllegalStateException("this instance is in a crowd or a runner already");
    }
    context.setScheduler(scheduler, seat);
  }

  void detach() {
    context.setScheduler(null, 0);
  }

  private void takeTurn() {
    if (user != Thread.currentThread().getId()) {
      enterSlowly();
      user = Thread.currentThread().getId();
    }
  }

  private void requireTurn() {
    if (user != Thread.currentThread().getId()) {
      enterSlowly();
    }
  }

  private void enterSlowly() {
    if (user != -Thread.currentThread().getId()) {
      requireFree();
    }
    context.rouse();
  }

  private void requireFree() {
    requireOpen();
    if (!isFree()) {
      throw new IllegalStateException(
          "another thread is ticking this instance; from this one, use its mailbox");
    }
  }

  private boolean isFree() {
    return !isClosed && !isInRunner && !Ticker.isBusy(context);
  }

  /** Keeps other threads out, between ticks too, until the work is done. */
  <T> T whileHeld(Supplier<T> work) {
    boolean before = hold();
    try {
      return work.get();
    } finally {
      release(before);
    }
  }

  /** Synchronized, so that a halt or a close comes either wholly before it or finds the runner. */
  private synchronized boolean hold() {
    takeTurn();
    boolean before = isInRunner;
    isInRunner = true;
    return before;
  }

  private boolean isInRunnerOfAnotherThread() {
    return isInRunner && Math.abs(user) != Thread.currentThread().getId();
  }

  private synchronized void release(boolean staysInRunner) {
    isInRunner = staysInRunner;
    notifyAll();
  }

  void requireOpen() {
    if (isClosed) {
      throw new IllegalStateException("this instance is closed, and will never tick again");
    }
  }

  boolean isClosed() {
    return isClosed;
  }

  /**
   * Halts every running node, and drops every cached result. It does not wait for actions that take
   * time to stop.
   *
   * @throws TickException if a halt handler throws; the others have still been called
   * @throws IllegalStateException if another thread has it in a {@link Runner}
   */
  public synchronized void halt() {
    if (isInRunnerOfAnotherThread() && !isClosed) {
      throw new IllegalStateException(
          "another thread has this instance in a runner; to halt it from this one, cancel the"
              + " runner or close the instance");
    }
    // A runner halts a closed instance itself.
    if (!isInRunnerOfAnotherThread()) {
      haltNow();
    }
  }

  private void haltNow() {
    if (isFree()) {
      takeTurn();
    }
    try {
      Ticker.halt(context);
    } finally {
      context.rouse();
    }
  }

  /**
   * Moves to another program, such as the same file after an edit. Keys keep their values, and
   * running nodes that have not changed go on. All others are halted. The next tick follows the new
   * tree, so its safety conditions are asked before the work that they guard. Call it between
   * ticks; for an instance in a runner, use {@link Runner#betweenTicks}.
   *
   * @throws TickException if a halt handler throws; the whole tree has then been halted, and the
   *     instance has still been moved
   */
  public void reload(Program next) {
    requireBetweenTicks();
    Succession move = new Reload(next.changeFrom(program), context, newContext(next));
    move.leave();
    wasReloaded = true;
    enter(move, next);
    move.throwFailure();
  }

  void requireBetweenTicks() {
    if (isInRunnerOfAnotherThread() && !isClosed) {
      throw new IllegalStateException(
          "another thread has this instance in a runner; from this one, use Runner.betweenTicks");
    }
    requireTurn();
    if (Ticker.isBusy(context)) {
      throw new IllegalStateException(
          "this instance is being ticked or halted; save, restore or reload it between ticks");
    }
  }

  /** The state of a new instance for the same agent. */
  Context newContext(Program of) {
    return of.newInstance(context.agentOrNull(), clock).context;
  }

  void enter(Succession move, Program next) {
    move.enter(
        () -> {
          context = move.next();
          program = next;
        });
  }

  /** Any thread may ask. A reload replaces the context while it holds that one's lock. */
  Inbox inbox() {
    while (true) {
      Context seen = context;
      synchronized (seen) {
        if (seen.equals(context)) {
          return seen.inbox();
        }
      }
    }
  }

  /** Lets timers that are due act now, without a tick: a Timeout halts its child. */
  public void fireTimers() {
    takeTurn();
    Ticker.fireTimers(context);
  }

  /**
   * Halts the tree for good, and waits until each action has stopped or its {@code _stop_ms} has
   * passed. Entries can still be read, and closing again does nothing. If another thread has it in
   * a {@link Runner}, that finishes its tick and halts the tree, and this waits for it.
   */
  @Override
  public synchronized void close() {
    if (isInRunnerOfAnotherThread()) {
      endRunner();
    }
    try {
      haltNow();
    } catch (TickException failed) {
      finishClosing();
      throw failed;
    }
    finishClosing();
  }

  /** A halt from this thread would race with the runner's next tick. */
  private void endRunner() {
    isClosed = true;
    context.rouse();
    boolean interrupted = false;
    long end = System.nanoTime() + RUNNER_GRACE;
    for (long left = RUNNER_GRACE; isInRunner && left > 0; left = end - System.nanoTime()) {
      try {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } catch (InterruptedException keptForLater) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * A runner ends with this. It is synchronized since another thread may be closing the instance.
   */
  synchronized void windDown(boolean halts) {
    try {
      if (halts) {
        haltNow();
      }
    } finally {
      FinalWait.forStops(context, clock::park);
      SleepDetector.announceRelease(context);
    }
  }

  private void finishClosing() {
    isClosed = true;
    // A runner or a crowd must learn that its work is over.
    context.rouse();
    user = NOBODY;
    windDown(false);
  }

  /**
   * Starts the random numbers of this instance's nodes again from a seed. Two instances with the
   * same seed and the same inputs make the same draws.
   */
  public void seed(long seed) {
    requireTurn();
    RandomNumbers.seed(context, seed);
  }

  /** Writes a key of the main tree's blackboard, and creates it if it does not exist. */
  public void set(String key, Object value) {
    requireTurn();
    write(program.machine().output(context, key), value);
  }

  public void set(Entry entry, Object value) {
    requireTurn();
    write(outputOf(entry), value);
  }

  public void set(Entry entry, double value) {
    requireTurn();
    if (!entry.isOf(program) || !context.overwriteReal(entry.quickIndex, value)) {
      write(outputOf(entry), value);
    }
  }

  private void write(OutputPort output, double value) {
    try {
      output.set(context, value);
    } catch (Fault mismatch) {
      throw rejected(mismatch);
    }
  }

  public void set(Entry entry, int value) {
    requireTurn();
    try {
      outputOf(entry).set(context, value);
    } catch (Fault mismatch) {
      throw rejected(mismatch);
    }
  }

  public void set(Entry entry, long value) {
    requireTurn();
    try {
      outputOf(entry).set(context, value);
    } catch (Fault mismatch) {
      throw rejected(mismatch);
    }
  }

  public void set(Entry entry, boolean value) {
    requireTurn();
    try {
      outputOf(entry).set(context, value);
    } catch (Fault mismatch) {
      throw rejected(mismatch);
    }
  }

  private void write(OutputPort output, Object value) {
    try {
      output.set(context, value);
    } catch (Fault mismatch) {
      throw rejected(mismatch);
    }
  }

  /** The handles that a host took before a reload go on working, by name. */
  private OutputPort outputOf(Entry entry) {
    return entry.isOf(program) || !wasReloaded
        ? entry.in(program)
        : program.machine().output(context, entry.toString());
  }

  private static IllegalArgumentException rejected(Fault mismatch) {
    return new IllegalArgumentException(mismatch.getMessage());
  }

  /**
   * The value of a key of the main tree's blackboard, or null if it has none. An integer in a key
   * without a declared type is a {@code Long}.
   */
  public @Nullable Object get(String key) {
    return valueOf(program.machine().rootKey(key));
  }

  public @Nullable Object get(Entry entry) {
    return context.value(outputOf(entry).slot());
  }

  /** The double nearest to an entry's number, or NaN if it holds none. A bool is 1 or 0. */
  public double getDouble(Entry entry) {
    double number = context.number(outputOf(entry).slot());
    return Double.isNaN(number) && get(entry) instanceof Long large ? large.doubleValue() : number;
  }

  /** The keys of the main tree's blackboard that have a value, sorted by name. */
  public Map<String, Object> entries() {
    return entries(program.plan().scopes().get(0));
  }

  /** The same for a subtree's own blackboard. */
  public Map<String, Object> entries(Scope scope) {
    Map<String, Object> entries = new TreeMap<>();
    Stream.concat(
            scope.keys().stream(),
            context.unplannedKeys().stream().filter(key -> key.scope().equals(scope)))
        .forEach(key -> entries.compute(key.name(), (name, none) -> valueOf(key)));
    return entries;
  }

  private @Nullable Object valueOf(Key key) {
    Slot slot = context.findSlot(key);
    return slot == null ? null : context.value(slot);
  }

  /**
   * Signals an event: each condition that lists it in {@code _cache_on} drops its cached result.
   */
  public void raise(String event) {
    requireTurn();
    program.machine().raise(context, event);
  }

  /** Drops the cached results of the conditions with this name or ID. */
  public void invalidate(String condition) {
    requireTurn();
    program.machine().invalidate(context, condition);
  }

  /**
   * The member that decided the latest evaluation of an AllOf or AnyOf with this name or path. It
   * is empty if every member of an AllOf held, or none of an AnyOf.
   */
  public Optional<PlanNode> decidingMember(String aggregate) {
    return Optional.ofNullable(program.machine().decidingMember(context, aggregate));
  }

  /**
   * The mailbox, through which other threads write keys and raise events. Any thread may call this.
   */
  public Mailbox mailbox() {
    return new Mailbox(this);
  }

  /** Attaches an observer, between ticks. An instance without any pays nothing for them. */
  public void observe(Observer observer) {
    Ticker.observe(context, observer);
    context.rouse();
  }

  public void stopObserving(Observer observer) {
    Ticker.stopObserving(context, observer);
  }

  Context context() {
    return context;
  }

  Clock clock() {
    return clock;
  }
}
