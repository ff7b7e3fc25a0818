package org.tickwood.engine.ticking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.node.Cell;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/** Hands out the places that every agent will have, and collects what the machine must know. */
public final class Layout {
  /** The slots of the plan's keys, by key index, and then the private ones. */
  public final List<Slot> slots = new ArrayList<>();

  /**
   * The slots that start as their key does. The others are the engine's notes, and start absent.
   */
  public final List<Slot> entries = new ArrayList<>();

  /** The keys, by index, that always hold a double, so that reading one needs no test. */
  public final BitSet lastingDoubles = new BitSet();

  final List<Supplier<?>> locals = new ArrayList<>();
  public final List<Timers.Entry> timers = new ArrayList<>();

  /** In the order of the document. */
  public final List<SlowStops.Entry> slowStops = new ArrayList<>();

  /** Outer ones come before those inside them. */
  public final List<Snapshot> snapshots = new ArrayList<>();

  /** Children come before their parents. */
  public final List<BranchNode> branches = new ArrayList<>();

  /** What ends each kept result: a halt, an event, or the host's naming its condition. */
  public final List<Consumer<Context>> onHalt = new ArrayList<>();

  final Map<String, List<Consumer<Context>>> onEvent = new HashMap<>();
  final Map<String, List<Consumer<Context>>> onInvalidate = new HashMap<>();

  /** For each aggregate, the memory cell with the number of the member that decided, plus one. */
  public final Map<PlanNode, Cell> decisions = new LinkedHashMap<>();

  /**
   * The state cells that a tick must not change if its agent is to sleep; null if none ever can.
   */
  public int @Nullable [] sleepCells;

  /** What an agent takes along when it is saved or reloaded, beside entries and statuses. */
  public final List<StatePart.Declared> stateParts = new ArrayList<>();

  public final Map<PlanNode, AsyncResult> asyncResults = new HashMap<>();

  /** For each long action, the slots that its ports reach their keys in. */
  public final Map<PlanNode, Function<Key, Slot>> longActionSlots = new HashMap<>();

  /** The actions, by uid, that do not start while another is stopping. */
  public final BitSet waitingActions = new BitSet();

  /** The actions, by uid, that have a gate for handing over. */
  public final BitSet gatedActions = new BitSet();

  public final List<SleepDetector.Alarm> alarms = new ArrayList<>();

  /** The handles through which an agent may hold a permit of a semaphore. */
  public final List<SharedPermit> permits = new ArrayList<>();

  /** Null once the plan is bound: the long actions of new agents ask for ports on any thread. */
  private @Nullable Map<Object, Object> shared = new HashMap<>();

  private int cells;
  private int memory;
  private int randomCell = Node.NO_CELL;
  private @Nullable LongSupplier seeds;

  /** Returns the first of some new state cells. */
  public int cells(int count) {
    cells += count;
    return cells - count;
  }

  public int memoryCell() {
    return memory++;
  }

  /** The memory cell with an agent's random state; {@link Node#NO_CELL} if no node draws. */
  public int randomCell() {
    return randomCell;
  }

  /** The same for a node that draws. The first call hands the cell out. */
  public int useRandomCell(LongSupplier seedOfNewAgent) {
    if (randomCell == Node.NO_CELL) {
      randomCell = memoryCell();
      seeds = seedOfNewAgent;
    }
    return randomCell;
  }

  void seed(Context agent) {
    if (seeds != null) {
      RandomNumbers.seed(agent, seeds.getAsLong());
    }
  }

  public Slot entry(Key key, boolean tracked) {
    Slot slot = slot(key, tracked);
    entries.add(slot);
    return slot;
  }

  public Slot slot(Key key, boolean tracked) {
    int history = tracked ? cells(Slot.HISTORY_CELLS) : Slot.UNTRACKED;
    return add(new Slot(slots.size(), history, tracked, key, null));
  }

  /** A slot in which a snapshot holds back a value for a shared one. */
  public Slot buffer(Slot shared, @Nullable PlanNode seenBy) {
    return add(
        new Slot(slots.size(), cells(Slot.HISTORY_CELLS), shared.counted(), shared.key(), seenBy));
  }

  private Slot add(Slot slot) {
    slots.add(slot);
    return slot;
  }

  /** Makes equal rules and ports one object, which keeps a large tree in the processor's cache. */
  @SuppressWarnings("unchecked") // Equal records are of one class.
  public <T> T shared(T value) {
    return shared == null ? value : (T) shared.computeIfAbsent(value, first -> first);
  }

  public void stopSharing() {
    shared = null;
  }

  /** Notes something that each agent keeps for a node. See {@link StatePart.Declared}. */
  public void keeps(PlanNode node, String sort, Function<String, StatePart> create) {
    stateParts.add(new StatePart.Declared(node, sort, create));
  }

  public int local(Supplier<?> create) {
    locals.add(create);
    return locals.size() - 1;
  }

  void createLocals(Context context) {
    for (int i = 0; i < locals.size(); i++) {
      context.locals[i] = locals.get(i).get();
    }
  }

  /** Registers what ends a condition's kept result. */
  public void forgets(PlanNode condition, Consumer<Context> forget) {
    onHalt.add(forget);
    for (String event : condition.evaluation().cacheEvents()) {
      onEvent.computeIfAbsent(event, name -> new ArrayList<>()).add(forget);
    }
    for (String name : new HashSet<>(List.of(condition.name(), condition.model().id()))) {
      onInvalidate.computeIfAbsent(name, same -> new ArrayList<>()).add(forget);
    }
  }

  public int slotCount() {
    return slots.size();
  }

  public int cellCount() {
    return cells;
  }

  int memoryCount() {
    return memory;
  }
}
