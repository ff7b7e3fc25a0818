package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Words;

/** Finds the one use of a node type that leaves out a port which all the others give. */
final class OddOmissions {
  static final RuleInfo RULE =
      new RuleInfo(
          "odd-omission",
          "A node leaves out a port that has no default, although nearly all other"
              + " nodes of its type in the project set it.");

  /** How many times as many uses must give it. */
  private static final int MAJORITY = 4;

  /** More uses without it show that it is optional. */
  private static final int MOST_ODD = 2;

  private record Port(String node, String name) {}

  private final Map<Port, Set<Span>> given = new HashMap<>();
  private final Map<Port, Set<Span>> leftOut = new LinkedHashMap<>();

  void learn(Plan plan) {
    for (PlanNode node : plan.nodes()) {
      for (Wire wire : node.origin() == PlanNode.Origin.BUILT_IN ? List.<Wire>of() : node.wires()) {
        if (wire.port().defaultValue() == null && !Words.nameAnOutcome(wire.port().name())) {
          (wire.attribute() == null ? leftOut : given)
              .computeIfAbsent(
                  new Port(node.model().id(), wire.port().name()), first -> new LinkedHashSet<>())
              .add(node.span());
        }
      }
    }
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    leftOut.forEach(
        (port, places) -> {
          Set<Span> others = given.getOrDefault(port, Set.of());
          if (places.size() <= MOST_ODD && others.size() >= MAJORITY * places.size()) {
            places.forEach(place -> findings.add(finding(place, port, others)));
          }
        });
    return findings;
  }

  private static Finding finding(Span place, Port port, Set<Span> others) {
    String message =
        "%s leaves out '%s', which has no default, and which %d other nodes of this type set"
            .formatted(port.node(), port.name(), others.size());
    return RULE.at(place, Grade.NOTE, message)
        .with(List.of(new Finding.Remark(others.iterator().next(), "this node sets it")))
        .suggesting("set the port here too, unless the node works without it");
  }
}
