package org.tickwood.engine.binding;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.aspect.HandOverGate;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.SlowStops;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.model.Category;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.HandOver;
import org.tickwood.plan.internal.HandOvers;

/**
 * Adds handing over to a bound tree, where it can make a difference. It comes last, since only the
 * code of all the actions tells which of them can be running, and which can be slow to stop.
 */
final class HandOverBinder {
  private final Node[] nodes;
  private final Layout layout;

  /** For each uid, how many of the nodes up to it may stop slowly. */
  private final int[] slowUpTo;

  private HandOverBinder(Node[] nodes, Layout layout) {
    this.nodes = nodes;
    this.layout = layout;
    this.slowUpTo = new int[nodes.length];
  }

  /** Replaces nodes in the array, which holds them by uid. */
  static void addTo(Node[] nodes, Layout layout, HandOvers handOvers) {
    HandOverBinder binder = new HandOverBinder(nodes, layout);
    binder.findSlowStops();
    binder.addGates(handOvers);
    if (!layout.slowStops.isEmpty()) {
      nodes[1] = new WrappedNode(new SlowStops.Polling(), nodes[1]);
    }
  }

  private void findSlowStops() {
    Map<Class<?>, Boolean> isSlow = new HashMap<>();
    for (int uid = 1; uid < nodes.length; uid++) {
      if (nodes[uid].unwrapped() instanceof ActionNode leaf
          && leaf.action() instanceof ActionNode.Working work
          && isSlow.computeIfAbsent(work.type(), type -> work.mayStopSlowly())) {
        layout.slowStops.add(
            new SlowStops.Entry(leaf.planned(), work, layout.cells(SlowStops.CELLS)));
      }
      slowUpTo[uid] = layout.slowStops.size();
    }
  }

  /** Goes backwards, so that the ancestors of a gated action are rebuilt after it. */
  private void addGates(HandOvers handOvers) {
    int lastGated = nodes.length;
    for (int uid = nodes.length - 1; uid > 0; uid--) {
      PlanNode planned = nodes[uid].planned();
      Aspect gate =
          planned.model().category() == Category.ACTION
              ? gate(nodes[uid].unwrapped(), handOvers.of(planned))
              : null;
      if (gate != null) {
        nodes[uid] = WrappedNode.innermost(gate, nodes[uid]);
        lastGated = uid;
      } else if (lastGated <= planned.lastUid()) {
        nodes[uid] = nodes[uid].withChildren(child -> nodes[child.planned().uid()]);
      }
    }
  }

  private @Nullable Aspect gate(Node action, HandOver asked) {
    boolean halts = asked.haltsFirst().stream().anyMatch(top -> canRun(nodes[top.uid()]));
    boolean mayWait = canRun(action) && !action.planned().neverWaits();
    layout.waitingActions.set(action.planned().uid(), mayWait && !asked.waitsFor().isEmpty());
    boolean waits = mayWait && asked.waitsFor().stream().anyMatch(this::holdsSlowStop);
    if (!halts && !waits) {
      return null;
    }
    HandOver needed =
        new HandOver(halts ? asked.haltsFirst() : List.of(), waits ? asked.waitsFor() : List.of());
    return HandOverGate.of(action, needed, layout);
  }

  private static boolean canRun(Node node) {
    return Outcomes.includes(node.outcomes(), Move.RUNNING);
  }

  private boolean holdsSlowStop(PlanNode top) {
    return slowUpTo[top.lastUid()] > slowUpTo[top.uid() - 1];
  }
}
