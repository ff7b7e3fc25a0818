package org.tickwood.prove;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;

/** Numbers the subtrees of a plan so that those which behave alike have one number. */
final class Shapes {
  private final Prover prover;
  private final Map<List<Object>, Integer> numbers = new HashMap<>();

  /** By uid. 0 is "not yet", and a subtree that does not stand alone has a negative number. */
  private final int[] shapes;

  Shapes(Prover prover) {
    this.prover = prover;
    this.shapes = new int[prover.plan.nodes().size() + 1];
  }

  /**
   * Whether a subtree's runs depend on nothing but its leaves' answers, and all its rules are
   * known.
   */
  boolean standsAlone(PlanNode node) {
    return of(node) > 0;
  }

  int of(PlanNode node) {
    if (shapes[node.uid()] == 0) {
      List<Object> signature = signature(prover, node);
      Takeovers takeovers = prover.runFacts().takeovers;
      if (takeovers != null) {
        signature.add(node.has(Habit.LONG));
        signature.add(
            takeovers.haltsFirst(node).stream().map(top -> top.uid() - node.uid()).toList());
      }
      boolean standsAlone = !usesSurroundings(node);
      for (PlanNode child : node.children()) {
        signature.add(of(child));
        standsAlone &= of(child) > 0;
      }
      shapes[node.uid()] =
          standsAlone ? numbers.computeIfAbsent(signature, first -> numbers.size() + 1) : -1;
    }
    return shapes[node.uid()];
  }

  private boolean usesSurroundings(PlanNode node) {
    boolean isUsersLeaf = prover.rules.isUsersLeaf(node);
    return CacheModel.applies(prover, node)
        || !node.hooks().isEmpty()
        || (!isUsersLeaf
            && (!node.accesses().isEmpty()
                || prover.facts().whyUnknown(node) != null
                || (!node.wires().isEmpty() && prover.facts().takesPermit(node))));
  }

  /** All about a node, but for its children, that bears on how it behaves. */
  static List<Object> signature(Prover prover, PlanNode node) {
    List<Object> signature = new ArrayList<>();
    signature.add(node.written().isSubTree() ? "" : node.model().id());
    signature.add(node.model().category());
    signature.add(node.isolation().policy());
    if (node.has(Habit.LINGERS)) {
      signature.add(node.parent() != null && node.parent().model().category() == Category.CONTROL);
    }
    node.hooks().forEach((hook, script) -> signature.addAll(List.of(hook, script.script().text())));
    if (prover.rules.isUsersLeaf(node)) {
      signature.add(prover.facts().ofLeaf(node));
      return signature;
    }
    for (Wire wire : node.wires()) {
      Key key = wire.key() != null ? wire.key() : wire.named();
      signature.add(wire.port().name());
      // A key of a subtree may be a constant, and so may matter by more than its type.
      signature.add(
          key == null
              ? Objects.requireNonNullElse(wire.literal(), List.of())
              : key.initialValue() != null ? key : key.type());
    }
    return signature;
  }
}
