package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Typos;
import org.tickwood.tree.Attribute;
import org.tickwood.workspace.cpp.CppNodes;

/**
 * Tells a model that is out of date from a slip in a tree. BehaviorTree.CPP never reads a node's
 * model, so nothing keeps it current, and one finding a file says all that there is to say.
 */
final class StaleModels {
  /** Fewer disagreements are as likely to be the tree's fault. */
  private static final int LEAST = 3;

  private static final int MOST_NAMED = 6;

  private record Port(String node, String name) {}

  /** A use of a port that its model lacks, or whose type there does not take the literal. */
  private record Misfit(Port port, Span model, Finding finding) {}

  private final Map<Span, PlanNode> nodes = new HashMap<>();

  /** A model that is read from the code is never out of date. */
  private final Set<Span> registrations = new HashSet<>();

  StaleModels(CppNodes sources) {
    sources.all().forEach(node -> registrations.add(node.span()));
  }

  /** Notes which node each attribute that disagrees with a file's model belongs to. */
  void learn(Plan plan) {
    for (PlanNode node : plan.nodes()) {
      if (node.origin() != PlanNode.Origin.MODEL
          || node.model().span().equals(Span.NOWHERE)
          || registrations.contains(node.model().span())) {
        continue;
      }
      for (Wire wire : node.wires()) {
        Attribute attribute = wire.attribute();
        if (attribute != null && disagrees(node.model(), wire)) {
          nodes.putIfAbsent(attribute.span(), node);
        }
      }
    }
  }

  private static boolean disagrees(NodeModel model, Wire wire) {
    String name = wire.port().name();
    return model.port(name) != null
        ? wire.key() == null && wire.literal() == null
        : new Typos(model.ports().stream().map(PortModel::name).toList()).meantBy(name).isEmpty();
  }

  List<Finding> fold(List<Finding> findings) {
    List<Finding> folded = new ArrayList<>();
    Map<String, Map<Port, List<Misfit>>> byFile = new LinkedHashMap<>();
    for (Finding finding : findings) {
      PlanNode node = nodes.get(finding.span());
      if (node == null || finding.grade() != Grade.INCOMPLETE || !finding.edits().isEmpty()) {
        folded.add(finding);
        continue;
      }
      Port port = new Port(node.model().id(), finding.span().text().split("[\\s=]", 2)[0]);
      byFile
          .computeIfAbsent(finding.span().file(), file -> new LinkedHashMap<>())
          .computeIfAbsent(port, first -> new ArrayList<>())
          .add(new Misfit(port, node.model().span(), finding));
    }
    for (Map<Port, List<Misfit>> ports : byFile.values()) {
      List<Misfit> lacking = new ArrayList<>();
      List<Misfit> mistyped = new ArrayList<>();
      for (List<Misfit> uses : ports.values()) {
        if (uses.get(0).finding().rule().equals(PlanRules.UNKNOWN_PORT)) {
          lacking.addAll(uses);
        } else if (uses.size() >= LEAST) {
          mistyped.addAll(uses);
        } else {
          uses.forEach(use -> folded.add(use.finding()));
        }
      }
      if (lacking.stream().map(Misfit::port).distinct().count() >= LEAST) {
        folded.add(summary(lacking, "this file uses ports that are not in the nodes' models"));
      } else {
        lacking.forEach(use -> folded.add(use.finding()));
      }
      if (!mistyped.isEmpty()) {
        folded.add(
            summary(
                mistyped,
                "this file has values that do not fit the port types in the nodes' models"));
      }
    }
    return folded;
  }

  private static Finding summary(List<Misfit> misfits, String problem) {
    misfits.sort(Comparator.comparingInt(misfit -> misfit.finding().span().start()));
    Map<String, Set<String>> byNode = new LinkedHashMap<>();
    for (Misfit misfit : misfits) {
      byNode
          .computeIfAbsent(misfit.port().node(), node -> new LinkedHashSet<>())
          .add(misfit.port().name());
    }
    List<String> named = new ArrayList<>();
    byNode.forEach((node, ports) -> named.add(node + " (" + Repeats.some(ports, MOST_NAMED) + ")"));
    Misfit first = misfits.get(0);
    return first
        .finding()
        .saying(problem + ": " + Repeats.some(named, MOST_NAMED))
        .with(List.of(new Finding.Remark(first.model(), "the model of " + first.port().node())))
        .suggesting(
            "if the code agrees with the tree, export the models again with"
                + " BT::writeTreeNodesModelXML; run without --compat to list each one");
  }
}
