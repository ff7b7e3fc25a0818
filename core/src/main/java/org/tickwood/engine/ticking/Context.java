package org.tickwood.engine.ticking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.event.Observer;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/** Everything that one agent's run of a program holds. One thread owns it. */
public final class Context extends Blackboard implements Tick {
  public static final long NO_DEADLINE = Long.MAX_VALUE;

  private static final int MOST_LOOPS_IN_A_TICK = 1_000_000;
  private static final int CELLS_IN_A_CACHE_LINE = 8;
  private static final int MOST_CELLS_PREFETCHED = 256;
  private static final long NEVER = -1;
  private static final Object[] NO_LOCALS = {};

  public final Machine machine;
  final ReadOnlyView view = new ReadOnlyView(this);
  final LongSupplier clock;

  /** Per-agent objects of long actions and of some built-in nodes. */
  public final @Nullable Object[] locals;

  /** The cells of rules that outlast finishes and halts. */
  public final long[] memory;

  TreeVariant variant;
  public long ticks;
  boolean busy;

  boolean expiring;
  long nextDeadline = NO_DEADLINE;
  public @Nullable Observers observers;

  /** Whether it has observers or earlier stops. A tick without either then needs one test. */
  boolean hasCompany;

  volatile boolean hasMail;

  // What a tick tells the SleepDetector, which resets both.
  boolean isStirred;
  long wakeTime;

  /** The runner or crowd that lets this agent sleep. It is called with the seat, on any thread. */
  private volatile @Nullable IntConsumer scheduler;

  private int seat;

  private final @Nullable Object agent;
  private long time;
  private int loops;

  // What holds for one tick is stamped with its number, so that no tick has to clear it.
  private long timeReadIn = NEVER;
  private long loopsCountedIn = NEVER;
  private long wokenIn = NEVER;
  private @Nullable Extras extras;
  private volatile @Nullable Inbox inbox;

  /** The template from which every agent's context is copied. */
  Context(Machine machine, TreeVariant variant, Layout layout) {
    super(layout.slotCount(), layout.cellCount());
    this.memory = new long[layout.memoryCount()];
    this.machine = machine;
    this.variant = variant;
    this.agent = null;
    this.clock = System::nanoTime;
    this.locals = NO_LOCALS;
  }

  Context(Context original, @Nullable Object agent, LongSupplier clock, int locals) {
    super(original);
    this.machine = original.machine;
    this.memory = original.memory.length == 0 ? original.memory : original.memory.clone();
    this.variant = machine.plain();
    this.agent = agent;
    this.clock = clock;
    this.locals = locals == 0 ? NO_LOCALS : new Object[locals];
  }

  /** For a job on another thread, whose code is bound to a layout of its own. */
  Context(Context owner, Layout layout) {
    super(layout.slotCount(), layout.cellCount());
    this.memory = new long[layout.memoryCount()];
    this.machine = owner.machine;
    this.variant = machine.plain();
    this.agent = owner.agent;
    this.clock = owner.clock;
    this.locals = layout.locals.isEmpty() ? NO_LOCALS : new Object[layout.locals.size()];
    layout.createLocals(this);
    inbox = owner.inbox();
    noteWrites();
  }

  /** The slots that are written from now on. */
  public List<Slot> noteWrites() {
    Extras held = extras();
    if (held.detachedWrites == null) {
      held.detachedWrites = new ArrayList<>();
      watchWrites(true);
    }
    return held.detachedWrites;
  }

  /** Lets a context that was left behind tell the time of the present one, and pass events on. */
  public void keepPaceWith(Context present) {
    ticks = present.ticks;
    time = present.nanoTime();
    timeReadIn = ticks;
    extras().present = present;
  }

  /** Makes a slot like one of another context, with no history and no notice. */
  public void copyEntry(Context from, Slot source, Slot target) {
    copyFrom(from, source.index(), target.index(), machine.types().like(from.type(source.index())));
  }

  public @Nullable EarlierStops earlierStops() {
    return extras == null ? null : extras.earlierStops;
  }

  void setEarlierStops(@Nullable EarlierStops stops) {
    extras().earlierStops = stops;
    setObservers(observers);
  }

  void setObservers(@Nullable Observers observers) {
    this.observers = observers;
    hasCompany = observers != null || earlierStops() != null;
  }

  public static Context of(View view) {
    return view instanceof ReadOnlyView readOnly ? readOnly.context : (Context) view;
  }

  /** Not declared as a {@code View}, since the JIT would then forget its class. */
  public ReadOnlyView view() {
    return view;
  }

  /** The outermost node that stands for a plan's node. */
  public Node node(int uid) {
    return variant.node(uid);
  }

  public Extras extras() {
    if (extras == null) {
      extras = new Extras();
    }
    return extras;
  }

  boolean hasStoppingActions() {
    return extras != null && !extras.stoppingActions.isEmpty();
  }

  boolean hasUnusedRandom() {
    return extras != null && extras.hasUnusedRandom;
  }

  boolean hasProxies() {
    return extras != null && extras.hasProxies;
  }

  long[] dueTimers(int length) {
    Extras held = extras();
    if (held.dueTimers.length < length) {
      held.dueTimers = new long[length];
    }
    return held.dueTimers;
  }

  public double[] samples(int length) {
    Extras held = extras();
    if (held.samples.length < length) {
      held.samples = new double[length];
    }
    return held.samples;
  }

  /** May be called from any thread. */
  public Inbox inbox() {
    Inbox known = inbox;
    return known != null ? known : createInbox();
  }

  /** Null if nobody has asked for one yet. */
  public @Nullable Inbox knownInbox() {
    return inbox;
  }

  /** Takes over the inbox and the scheduler of the agent's earlier context. */
  void inherit(Context old) {
    setScheduler(old.scheduler, old.seat);
    // What goes on in the earlier context may yet ask that for a waker.
    Inbox inherited = old.isLeftAtWork() ? old.inbox() : old.inbox;
    if (inherited != null) {
      inherited.moveTo(this, inbox);
      inbox = inherited;
    }
  }

  private boolean isLeftAtWork() {
    return !node(1).isIdle(this) || hasStoppingActions();
  }

  private synchronized Inbox createInbox() {
    Inbox known = inbox;
    if (known == null) {
      known = new Inbox(this);
      inbox = known;
    }
    return known;
  }

  /** The slot of any key. One that the plan does not know gets a new one. */
  public Slot slot(Key key) {
    return key.index() >= 0
        ? machine.slot(key)
        : extras().unplanned.computeIfAbsent(key, this::addSlot);
  }

  /** As {@link #slot}, but null in place of a new one. */
  public @Nullable Slot findSlot(Key key) {
    return key.index() >= 0 ? machine.slot(key) : extras == null ? null : extras.unplanned.get(key);
  }

  /** The keys that the plan does not know and that this agent has met. */
  public Set<Key> unplannedKeys() {
    return extras == null ? Set.of() : extras.unplanned.keySet();
  }

  private Slot addSlot(Key key) {
    int index = machine.slotCount() + extras().unplanned.size();
    if (index == tags.length) {
      grow(index + 1 + extras().unplanned.size());
    }
    return new Slot(index, Slot.UNTRACKED, false, key, null);
  }

  @Override
  protected void wrote(Slot slot, @Nullable PlanNode writer) {
    if (observers != null && holdsDouble(slot)) {
      observers.wroteDouble(slot.key(), number(slot), writer, slot.seenBy());
    } else if (observers != null) {
      observers.wrote(slot.key(), value(slot), writer, slot.seenBy());
    } else if (extras != null
        && extras.detachedWrites != null
        && !extras.detachedWrites.contains(slot)) {
      extras.detachedWrites.add(slot);
    }
  }

  /** Time is read at most once in a tick, and only if someone asks. */
  void beginTick() {
    occupy();
    ticks++;
  }

  /** Starts a halt, or the firing of timers. Like a tick, it reads the time anew. */
  void beginBetweenTicks() {
    occupy();
    timeReadIn = NEVER;
    loopsCountedIn = NEVER;
  }

  private void occupy() {
    if (busy) {
      throw new IllegalStateException(
          "this instance is already being ticked or halted; from a node or from another thread, use"
              + " its mailbox");
    }
    busy = true;
  }

  /** Whether a node has asked for another tick since the last one began. */
  boolean isAwake() {
    return wokenIn == ticks;
  }

  /** Called when a rule goes back to a child that it has ticked, so that every tick ends. */
  public void countLoop() {
    countLoops(1);
  }

  void countLoops(int count) {
    if (loopsCountedIn != ticks) {
      loopsCountedIn = ticks;
      loops = 0;
    }
    if (observers != null) {
      observers.makeRoomForLoop();
    }
    loops += count;
    if (loops > MOST_LOOPS_IN_A_TICK) {
      throw new Fault(
          "the tree went back to an earlier child more than 1,000,000 times in one tick");
    }
  }

  /** Notes that the next tick may do something, even if this one leaves the state as it was. */
  public void stir() {
    isStirred = true;
  }

  /** Notes that a tick which comes this much later may differ from this one. */
  public void wakeAfter(long now, long nanos) {
    if (now + nanos >= now) {
      wakeTime = Math.min(wakeTime, now + nanos);
    }
  }

  /** The time at which the first timer is due. */
  public long nextTimer() {
    return nextDeadline == NO_DEADLINE ? NO_DEADLINE : machine.timers().earliest(this);
  }

  /** Loads the start of what a tick will read. Any thread may, and the result means nothing. */
  public long prefetch() {
    long sum = locals.length == 0 || locals[0] instanceof Number ? 0 : 1;
    for (int i = 0; i < Math.min(state.length, MOST_CELLS_PREFETCHED); i += CELLS_IN_A_CACHE_LINE) {
      sum += state[i];
    }
    return sum;
  }

  /** Ends the agent's sleep. Any thread may call it. */
  public void rouse() {
    IntConsumer told = scheduler;
    if (told != null) {
      told.accept(seat);
    }
  }

  public boolean hasScheduler() {
    return scheduler != null;
  }

  public void setScheduler(@Nullable IntConsumer scheduler, int seat) {
    this.seat = seat;
    this.scheduler = scheduler;
  }

  public int seat() {
    return seat;
  }

  public void skipped(PlanNode node, Observer.Skip why) {
    if (observers != null) {
      observers.skipped(node, why);
    }
  }

  public void heldBack(PlanNode action, PlanNode stopping) {
    if (observers != null) {
      observers.tell(Observer::heldBack, action, stopping);
    }
  }

  @Override
  public long nanoTime() {
    return timeReadIn == ticks ? time : readClock();
  }

  /** Tests for itself whether the time is known: for its callers it is, and the JIT learns that. */
  public boolean hasReached(long deadline) {
    return (timeReadIn == ticks ? time : readClock()) - deadline >= 0;
  }

  private long readClock() {
    time = clock.getAsLong();
    // A detached copy is never in a tick, and for its blocking work time must move.
    timeReadIn = busy ? ticks : NEVER;
    return time;
  }

  @Override
  public <T> T agent(Class<T> type) {
    if (!type.isInstance(agent)) {
      throw noAgent(type);
    }
    return type.cast(Objects.requireNonNull(agent));
  }

  public @Nullable Object agentOrNull() {
    return agent;
  }

  private Fault noAgent(Class<?> type) {
    return new Fault(
        "needs an agent of "
            + type
            + ", but the instance was created "
            + (agent == null ? "without one" : "for one of " + agent.getClass()));
  }

  @Override
  public void wake() {
    wokenIn = ticks;
    if (!busy) {
      inbox().wake();
    }
  }

  @Override
  public Runnable waker() {
    return inbox()::wake;
  }

  @Override
  public void raise(String event) {
    if (busy) {
      stir();
      machine.raise(this, event);
    } else if (extras != null && extras.present != null) {
      extras.present.raise(event);
    } else {
      inbox().raise(event);
    }
  }
}
