package org.tickwood.engine.reload;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.engine.state.TreeState;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.Wire;

/** Numbers the nodes of a plan, so that those which mean the same get the same number. */
final class NodeShapes {
  private final int[] own;
  private final int[] whole;

  /** Plans that are to be compared share their {@code numbers}. */
  NodeShapes(Plan plan, Map<List<?>, Integer> numbers) {
    own = new int[plan.nodes().size() + 1];
    whole = new int[own.length];
    for (int uid = own.length - 1; uid > 0; uid--) {
      PlanNode node = plan.node(uid);
      own[uid] = numbers.computeIfAbsent(describe(node), first -> numbers.size());
      List<Integer> parts = new ArrayList<>(List.of(own[uid]));
      node.children().forEach(child -> parts.add(whole[child.uid()]));
      whole[uid] = numbers.computeIfAbsent(parts, first -> numbers.size());
    }
  }

  /** For the node itself, whatever its children are. */
  int own(PlanNode node) {
    return own[node.uid()];
  }

  /** For the node and all below it. */
  int whole(PlanNode node) {
    return whole[node.uid()];
  }

  /** A model entry can change a node's kind, claims and ports, and the node's own text stay. */
  private static List<?> describe(PlanNode node) {
    return List.of(
        node.written().id(),
        node.model().category(),
        TreeState.attributesOf(node),
        node.evaluation().kind(),
        node.children().isEmpty() ? node.model().habits() : Set.of(),
        node.claims(),
        node.wires().stream().map(NodeShapes::describe).toList());
  }

  private static List<?> describe(Wire wire) {
    Key key = KeyLinks.keyOf(wire);
    return key == null
        ? List.of(wire.port().name(), String.valueOf(wire.literalText()))
        : List.of(wire.port().name(), key.name(), depthOf(key.scope()), key.type().name());
  }

  private static int depthOf(Scope scope) {
    Scope parent = scope.parent();
    return parent == null ? 0 : depthOf(parent) + 1;
  }
}
