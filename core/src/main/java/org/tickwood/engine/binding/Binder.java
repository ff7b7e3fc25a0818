package org.tickwood.engine.binding;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.aspect.PrePostConditions;
import org.tickwood.engine.aspect.ResultCaching;
import org.tickwood.engine.aspect.SharedObjectCheck;
import org.tickwood.engine.aspect.SnapshotIsolation;
import org.tickwood.engine.placement.BindingSettings;
import org.tickwood.engine.placement.EnclosingParallels;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.placement.RunTimeKeyCheck;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.BlockingRun;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.ConditionNode;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Machine;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.NodeFailure;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.Snapshot;
import org.tickwood.engine.ticking.Timers;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.event.TickException;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel;
import org.tickwood.node.Action;
import org.tickwood.node.BlockingAction;
import org.tickwood.node.Condition;
import org.tickwood.node.Implementation;
import org.tickwood.node.LongAction;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Reuse;

/** Binds each node of a plan to its code, its slots and its state, children first. */
public final class Binder {
  private static final Node[] NO_CHILDREN = {};

  private final Plan plan;
  private final BindingSettings settings;
  private final Layout layout;
  private final ResultCaching skipping = new ResultCaching();
  private final Node[] nodes;

  /** Set for the members of an async aggregate, which are off the tick thread already. */
  private boolean isInJob;

  private @Nullable KeyIndex index;

  private Binder(Plan plan, BindingSettings settings, Layout layout, Node[] nodes) {
    this.plan = plan;
    this.layout = layout;
    this.settings = settings;
    this.nodes = nodes;
  }

  /**
   * Binds a plan that has no finding which stops it from loading.
   *
   * @throws TickException if a node's factory throws
   */
  public static Machine bind(Plan plan, BindingSettings settings) {
    Binder binder = new Binder(plan, settings, new Layout(), new Node[plan.nodes().size() + 1]);
    BitSet tracked = binder.trackedKeys();
    BitSet quietlyWritten = SleepBinder.quietlyWrittenKeys(plan, settings);
    tracked.or(quietlyWritten);
    binder.findLastingDoubles();
    plan.keys().forEach(key -> binder.layout.entry(key, tracked.get(key.index())));
    try {
      binder.bind(plan.root(), EnclosingParallels.NONE);
    } catch (NodeFailure failed) {
      throw NodeFailure.forUser(failed);
    }
    HandOverBinder.addTo(binder.nodes, binder.layout, settings.handOvers());
    SleepBinder.addTo(binder.nodes, binder.layout, settings, quietlyWritten);
    binder.layout.stopSharing();
    return new Machine(plan, binder.layout, binder.nodes, settings.mode(), settings.tiering());
  }

  /** Only the keys whose writes something looks for pay for a version and a count. */
  private BitSet trackedKeys() {
    BitSet tracked = new BitSet();
    for (PlanNode node : plan.nodes()) {
      if (node.has(Habit.REMEMBERS) || Reuse.isKept(node)) {
        node.subtreeAccesses().stream()
            .map(Access::key)
            .filter(Objects::nonNull)
            .forEach(key -> tracked.set(key.index()));
      }
      if (Reuse.isAsync(node)) {
        Reuse.steadyInputKeys(node).forEach(key -> tracked.set(key.index()));
      }
      for (Wire wire : node.wires()) {
        if (wire.port().role() == PortModel.Role.WATCHED_KEY && wire.named() != null) {
          tracked.set(wire.named().index());
        }
      }
    }
    return tracked;
  }

  /** A double entry that starts with a value has one for good, unless some node can remove it. */
  private void findLastingDoubles() {
    for (Key key : plan.keys()) {
      layout.lastingDoubles.set(
          key.index(), key.type().equals(ValueType.DOUBLE) && key.initialValue() != null);
    }
    for (PlanNode node : plan.nodes()) {
      for (Wire wire : node.wires()) {
        if (wire.port().role() == PortModel.Role.REMOVED_KEY && wire.named() != null) {
          layout.lastingDoubles.clear(wire.named().index());
        } else if (wire.port().role() == PortModel.Role.REMOVED_KEY && wire.key() != null) {
          layout.lastingDoubles.clear();
        }
      }
    }
  }

  private Node bind(PlanNode planned, EnclosingParallels around) {
    Placement place = new Placement(planned, plan, settings, layout, around);
    try {
      Node node =
          place.keepsPromises() && !isInJob && Reuse.isAsync(planned)
              ? bindAsync(place)
              : bindOnTickThread(place);
      nodes[planned.uid()] = planned.hooks().isEmpty() ? node : PrePostConditions.wrap(node, place);
      return nodes[planned.uid()];
    } catch (RuntimeException thrown) {
      throw NodeFailure.at(planned, thrown);
    }
  }

  private Node bindOnTickThread(Placement place) {
    PlanNode planned = place.node();
    Node node =
        planned.has(Habit.PARALLEL) && place.keepsPromises()
            ? SharedObjectCheck.wrap(bindParallel(place), place)
            : create(place, bindChildren(planned, child -> place.around()));
    return skipping.wrap(node, place);
  }

  private Node bindAsync(Placement place) {
    JobPlacement job = JobPlacement.of(place);
    Layout own = job.scope().layout();
    Binder inJob = new Binder(plan, settings, own, nodes);
    inJob.isInJob = true;
    Node[] members = inJob.bindChildren(place.node(), child -> job.place().around());
    Node condition = create(job.place(), members);
    // The host asks the agent which member has decided, so that needs cells for it too.
    for (PlanNode aggregate : own.decisions.keySet()) {
      layout.decisions.put(aggregate, new RuleState.Memory(layout.memoryCell()));
    }
    return skipping.wrapAsync(condition, place, job.scope());
  }

  private Node bindBlocking(Placement place, Implementation code) {
    JobPlacement job = JobPlacement.of(place);
    BlockingAction action = (BlockingAction) new NodeSetup(job.place(), NO_CHILDREN).create(code);
    if (job.scope().layout().randomCell() != Node.NO_CELL) {
      layout.useRandomCell(settings.population()::nextSeed);
    }
    return working(
        place,
        BlockingRun.class,
        () -> new BlockingRun(action, place.node(), settings.executor(), job.scope()));
  }

  private Node[] bindChildren(PlanNode parent, IntFunction<EnclosingParallels> around) {
    Node[] children =
        parent.children().isEmpty() ? NO_CHILDREN : new Node[parent.children().size()];
    for (int i = 0; i < children.length; i++) {
      children[i] = bind(parent.children().get(i), around.apply(i));
    }
    return children;
  }

  private Node bindParallel(Placement place) {
    PlanNode planned = place.node();
    EnclosingParallels outer = place.around();
    boolean watched =
        planned.isolation().policy() != Isolation.Policy.ORDERED
            && !index().atRunTimeBelow(planned).isEmpty();
    if (!watched && !place.isSnapshot()) {
      return create(place, bindChildren(planned, child -> outer));
    }
    SnapshotIsolation isolation = place.isSnapshot() ? new SnapshotIsolation(place, index()) : null;
    if (isolation != null) {
      layout.snapshots.add(isolation.snapshot());
    }
    int history = watched ? layout.local(RunTimeKeyCheck.History::new) : -1;
    List<Snapshot> snapshots =
        isolation == null ? outer.snapshots() : with(outer.snapshots(), isolation.snapshot());
    IntFunction<EnclosingParallels> around =
        child ->
            new EnclosingParallels(
                outer,
                isolation == null ? Map.of() : isolation.copiesOf(child),
                snapshots,
                watched
                    ? with(
                        outer.watches(),
                        new RunTimeKeyCheck(
                            planned, planned.children().get(child), index(), history))
                    : outer.watches());
    Node node = create(place, bindChildren(planned, around));
    if (watched) {
      RunTimeKeyCheck.Ending ending = new RunTimeKeyCheck.Ending(history);
      layout.onHalt.add(ending::halted);
      layout.keeps(planned, "accesses", name -> new RunTimeKeyCheck.Saved(name, planned, history));
      node = new WrappedNode(ending, node);
    }
    return isolation == null ? node : isolation.wrap(node);
  }

  private KeyIndex index() {
    if (index == null) {
      index = new KeyIndex(plan);
    }
    return index;
  }

  private static <T> List<T> with(List<T> list, T more) {
    return Stream.concat(list.stream(), Stream.of(more)).toList();
  }

  private Node create(Placement place, Node[] children) {
    PlanNode planned = place.node();
    Implementation code = settings.implementations().apply(planned);
    if (code instanceof Implementation.OfBlockingAction) {
      return bindBlocking(place, code);
    }
    NodeSetup setup = new NodeSetup(place, children);
    int progressFrom = place.layout().cellCount();
    Object behaviour = setup.create(code);
    if (code instanceof Implementation.OfRule) {
      return branch(place, setup, shared(planned, (Rule) behaviour), progressFrom, children);
    }
    if (code instanceof Implementation.OfCondition) {
      settings.conditions().accept(planned, (Condition) behaviour);
      Node node = new ConditionNode(planned, (Condition) behaviour);
      return setup.marking == null ? node : new WrappedNode(setup.marking, node);
    }
    if (code instanceof Implementation.OfAction) {
      return new ActionNode(planned, (Action) behaviour);
    }
    Class<? extends LongAction> type = ((LongAction) behaviour).getClass();
    return working(place, type, () -> another(type, code, place));
  }

  /** Called for each agent, when it is made. */
  private static LongAction another(
      Class<? extends LongAction> type, Implementation code, Placement place) {
    try {
      return type.cast(new NodeSetup(place, NO_CHILDREN).create(code));
    } catch (RuntimeException thrown) {
      throw NodeFailure.forUser(NodeFailure.at(place.node(), thrown));
    }
  }

  private Rule shared(PlanNode planned, Rule rule) {
    boolean shareable = planned.origin() == PlanNode.Origin.BUILT_IN && rule.ignoresTick();
    return shareable ? layout.shared(rule) : rule;
  }

  private static Node working(
      Placement place, Class<? extends LongAction> type, Supplier<LongAction> perAgent) {
    Layout layout = place.layout();
    layout.longActionSlots.put(place.node(), place::slot);
    return new ActionNode(
        place.node(), new ActionNode.Working(layout.cells(1), layout.local(perAgent), type));
  }

  private static Node branch(
      Placement place, NodeSetup setup, Rule rule, int progressFrom, Node[] children) {
    Layout layout = place.layout();
    int progressTo = layout.cellCount();
    int outcomes = Outcomes.FINISHED;
    outcomes |= setup.habits.contains(Habit.INSTANT) ? 0 : Outcomes.bit(Move.RUNNING);
    outcomes |= setup.habits.contains(Habit.NEVER_SKIPS) ? 0 : Outcomes.bit(Move.SKIPPED);
    boolean holdsStatus = false;
    for (Node child : children) {
      outcomes |= child.outcomes();
      holdsStatus |= child.cell() != Node.NO_CELL;
    }
    // A decorator resets a child that has finished at once, so only under a control can one linger.
    PlanNode parent = place.node().parent();
    boolean lingers =
        setup.habits.contains(Habit.LINGERS)
            && parent != null
            && parent.model().category() == Category.CONTROL;
    int cell =
        lingers || holdsStatus || Outcomes.includes(outcomes, Move.RUNNING)
            ? layout.cells(1)
            : Node.NO_CELL;
    Frame frame = new Frame(place.node(), rule, cell, progressFrom, progressTo, lingers);
    for (int timer : setup.timerCells) {
      layout.timers.add(new Timers.Entry(timer, frame, place.around().snapshots()));
    }
    BranchNode branch = new BranchNode(frame, children, outcomes);
    if (frame.hasState()) {
      layout.branches.add(branch);
    }
    return branch;
  }
}
