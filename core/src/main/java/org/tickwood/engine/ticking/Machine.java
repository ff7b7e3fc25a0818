package org.tickwood.engine.ticking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.node.Cell;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.source.Mode;

/** A plan bound to code. It never changes, and every agent and thread shares it. */
public final class Machine {
  /** The JIT takes minutes over a larger tree that calls its observers at every node. */
  private static final int MOST_OBSERVED_NODES_GENERATED = 2_000;

  /** See {@link Layout#sleepCells}. */
  final int @Nullable [] sleepCells;

  private final Plan plan;
  private final Layout layout;
  private final Tiering tiering;
  private final boolean compat;
  private final TreeVariant plain;
  private final Timers timers;
  private final SlowStops stops;
  private final SnapshotRecovery snapshots;
  private final Context template;
  private final Map<String, OutputPort> hostOutputs = new HashMap<>();
  private @Nullable TreeVariant observed;
  private @Nullable TreeVariant batched;
  private volatile @Nullable HostNames hostNames;

  public Machine(Plan plan, Layout layout, Node[] nodes, Mode mode, Tiering tiering) {
    this.plan = plan;
    this.layout = layout;
    this.sleepCells = layout.sleepCells;
    this.tiering = tiering;
    this.compat = mode == Mode.COMPAT;
    plain = new TreeVariant(nodes, tiering);
    timers = new Timers(layout.timers);
    stops = new SlowStops(layout.slowStops);
    snapshots = new SnapshotRecovery(layout.snapshots);
    template = new Context(this, plain, layout);
    for (Slot slot : layout.entries) {
      Key key = slot.key();
      if (key.existsAtLoad()) {
        template.put(slot.index(), key.type(), key.initialValue());
      }
      if (key.initialValue() != null) {
        template.touch(slot);
      }
    }
    for (Key key : plan.scopes().get(0).keys()) {
      hostOutputs.put(key.name(), hostOutput(slot(key)));
    }
  }

  public Plan plan() {
    return plan;
  }

  /** With {@code inline}, async conditions are evaluated at their launch and land a tick later. */
  public Context spawn(@Nullable Object agent, LongSupplier clock, boolean inline) {
    Context context = new Context(template, agent, clock, layout.locals.size());
    layout.seed(context);
    layout.createLocals(context);
    if (inline) {
      context.extras().evaluatesInline = true;
    }
    return context;
  }

  /** What the unobserved agents tick at present. */
  public Tickable entry() {
    return plain.entry();
  }

  public Key rootKey(String name) {
    return plan.scopes().get(0).resolve(name);
  }

  /** The host's way to write a root entry that the plan knows; null for any other. */
  public @Nullable OutputPort plannedOutput(String name) {
    return hostOutputs.get(name);
  }

  public OutputPort output(Context context, String name) {
    OutputPort planned = plannedOutput(name);
    return planned != null ? planned : hostOutput(context.slot(keyToWrite(name)));
  }

  /** The root key that the host means to write. A name that looks like a mistake is logged. */
  Key keyToWrite(String name) {
    Key key = rootKey(name);
    if (key.index() < 0) {
      hostNames().checkKey(key.name());
    }
    return key;
  }

  /** Throws {@link IllegalArgumentException} if no node could see a signal on this root key. */
  void requireSignal(String name) {
    if (plannedOutput(name) == null && rootKey(name).index() < 0) {
      hostNames().requireSignal(rootKey(name).name());
    }
  }

  void checkEvent(String event) {
    if (!layout.onEvent.containsKey(event)) {
      hostNames().checkEvent(event);
    }
  }

  /** Made on first use, since most hosts name only what their tree knows. */
  public HostNames hostNames() {
    HostNames known = hostNames;
    return known != null ? known : createHostNames();
  }

  private synchronized HostNames createHostNames() {
    HostNames known = Objects.requireNonNullElseGet(hostNames, () -> new HostNames(plan));
    hostNames = known;
    return known;
  }

  private static OutputPort hostOutput(Slot slot) {
    return new OutputPort(slot, ValueType.ANY, false, null);
  }

  public void raise(Context context, String event) {
    checkEvent(event);
    layout.onEvent.getOrDefault(event, List.of()).forEach(forget -> forget.accept(context));
  }

  public void invalidate(Context context, String condition) {
    requireCondition(condition);
    forgetResultsOf(context, condition);
  }

  /** Does nothing if the tree has no such condition. */
  void forgetResultsOf(Context context, String condition) {
    layout
        .onInvalidate
        .getOrDefault(condition, List.of())
        .forEach(forget -> forget.accept(context));
  }

  void requireCondition(String name) {
    if (!layout.onInvalidate.containsKey(name)
        && plan.nodes().stream()
            .noneMatch(
                node ->
                    node.isCondition()
                        && (node.name().equals(name) || node.model().id().equals(name)))) {
      throw new IllegalArgumentException(
          "the tree has no condition with the name or ID '" + name + "'");
    }
  }

  /** The member that decided an aggregate's latest evaluation; null if none did. */
  public @Nullable PlanNode decidingMember(Context context, String aggregate) {
    for (Map.Entry<PlanNode, Cell> decision : layout.decisions.entrySet()) {
      if (decision.getKey().name().equals(aggregate)
          || decision.getKey().path().equals(aggregate)) {
        int member = (int) decision.getValue().get(context);
        return member == 0 ? null : decision.getKey().children().get(member - 1);
      }
    }
    throw new IllegalArgumentException(
        "the tree has no AllOf or AnyOf with the name or path '" + aggregate + "'");
  }

  public void forgetResults(Context context) {
    layout.onHalt.forEach(forget -> forget.accept(context));
  }

  public Layout layout() {
    return layout;
  }

  /** The outermost node that stands for a plan's node in the unobserved tree. */
  public Node node(int uid) {
    return plain.node(uid);
  }

  public Slot slot(Key key) {
    return layout.slots.get(key.index());
  }

  int randomCell() {
    return layout.randomCell();
  }

  int slotCount() {
    return layout.slotCount();
  }

  public boolean isCompat() {
    return compat;
  }

  public ValueTypes types() {
    return plan.vocabulary().types();
  }

  TreeVariant plain() {
    return plain;
  }

  /** The form of the tree that serves these observers. */
  synchronized TreeVariant observed(Observers observers) {
    if (observers.takeBatches()) {
      if (batched == null) {
        batched = plain.observed(node -> new VisitRecorder(node.planned()), tiering);
      }
      return batched;
    }
    if (observed == null) {
      boolean isLarge = plan().nodes().size() > MOST_OBSERVED_NODES_GENERATED;
      observed =
          plain.observed(
              node -> new NodeReporter(node.planned(), node.cell()),
              isLarge ? (root, install) -> root : tiering);
    }
    return observed;
  }

  public SlowStops stops() {
    return stops;
  }

  public boolean canSleep() {
    return sleepCells != null;
  }

  List<SleepDetector.Alarm> alarms() {
    return layout.alarms;
  }

  Timers timers() {
    return timers;
  }

  SnapshotRecovery snapshots() {
    return snapshots;
  }

  List<BranchNode> branches() {
    return layout.branches;
  }
}
