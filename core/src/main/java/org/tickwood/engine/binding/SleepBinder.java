package org.tickwood.engine.binding;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.aspect.Stirring;
import org.tickwood.engine.placement.BindingSettings;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.source.Mode;

/**
 * Has the nodes of a bound tree report what keeps an agent awake, and lists the cells that a tick
 * must leave as they were. A tree that can never sleep gets neither.
 */
final class SleepBinder {
  private final Node[] nodes;
  private final Predicate<PlanNode> keepsAwake;
  private final boolean keepsResults;
  private final BitSet cells = new BitSet();

  private SleepBinder(Node[] nodes, BindingSettings settings) {
    this.nodes = nodes;
    this.keepsAwake = settings.keepsAwake();
    this.keepsResults = settings.mode() == Mode.DEFAULT;
  }

  /** The keys that a calm tick may write. They need a history, from which such a write is seen. */
  static BitSet quietlyWrittenKeys(Plan plan, BindingSettings settings) {
    BitSet keys = new BitSet();
    Predicate<PlanNode> keepsAwake = settings.keepsAwake();
    if (!keepsAwake.test(plan.root())) {
      plan.nodes().stream()
          .filter(node -> !node.hooks().isEmpty() || !keepsAwake.test(node))
          .flatMap(node -> node.accesses().stream())
          .filter(access -> !access.reads())
          .map(Access::key)
          .filter(Objects::nonNull)
          .forEach(key -> keys.set(key.index()));
    }
    return keys;
  }

  /** Replaces nodes in the array, which holds them by uid. */
  static void addTo(Node[] nodes, Layout layout, BindingSettings settings, BitSet writtenKeys) {
    if (!settings.keepsAwake().test(nodes[1].planned())) {
      SleepBinder binder = new SleepBinder(nodes, settings);
      binder.bind(nodes[1].planned());
      writtenKeys.stream().forEach(key -> binder.cells.set(layout.slots.get(key).history()));
      layout.sleepCells = binder.cells.stream().toArray();
    }
  }

  private void bind(PlanNode planned) {
    Node node = nodes[planned.uid()];
    Node inner = node.unwrapped();
    if (node.cell() != Node.NO_CELL) {
      cells.set(node.cell());
    }
    Aspect aspect = new Stirring.Always();
    if (keepsAwake.test(planned)) {
      // Nothing below it need report anything.
    } else if (isKept(planned, inner)) {
      // The aspect lies inside the one that keeps the result. An invariant does not keep each one.
      aspect = Reuse.isAsync(planned) || Reuse.isCached(planned) ? null : aspect;
    } else if (inner instanceof BranchNode branch) {
      Frame frame = branch.frame();
      cells.set(frame.progressFrom(), frame.progressTo());
      planned.children().forEach(this::bind);
      node = node.withChildren(child -> nodes[child.planned().uid()]);
      aspect = ofRule(branch);
    } else if (inner instanceof ActionNode leaf
        && leaf.action() instanceof ActionNode.Working work) {
      aspect = new Stirring.UnlessWaiting(work);
    }
    nodes[planned.uid()] = aspect == null ? node : WrappedNode.innermost(aspect, node);
  }

  /** A stand-in for a condition may give RUNNING, which is never kept. */
  private boolean isKept(PlanNode planned, Node inner) {
    return keepsResults
        && inner.cell() == Node.NO_CELL
        && (Reuse.isAsync(planned) || Reuse.isKept(planned));
  }

  /** A queue in an entry is emptied in place, and others may fill it without a write. */
  private static @Nullable Aspect ofRule(BranchNode branch) {
    return branch.planned().wires().stream()
            .anyMatch(wire -> wire.port().role() == PortModel.Role.LIST && wire.key() != null)
        ? new Stirring.UnlessChildRuns(branch.children().get(0).cell())
        : null;
  }
}
