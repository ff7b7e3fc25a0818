package org.tickwood.prove;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.text.Nearest;

/** Finds the nodes that a user means by a word. */
final class NodeNames {
  private final Map<String, List<PlanNode>> byName = new LinkedHashMap<>();
  private final Map<String, List<PlanNode>> byId = new LinkedHashMap<>();

  NodeNames(Plan plan) {
    for (PlanNode node : plan.nodes()) {
      if (node.written().attribute("name") != null) {
        byName.computeIfAbsent(node.name(), first -> new ArrayList<>(1)).add(node);
      }
      byId.computeIfAbsent(node.written().id(), first -> new ArrayList<>()).add(node);
    }
  }

  /** The nodes from {@code top} down that have this name or, if none has, this ID. */
  List<PlanNode> find(String word, PlanNode top) {
    List<PlanNode> named = within(byName, word, top);
    return named.isEmpty() ? within(byId, word, top) : named;
  }

  private static List<PlanNode> within(
      Map<String, List<PlanNode>> index, String word, PlanNode top) {
    return index.getOrDefault(word, List.of()).stream().filter(top::contains).toList();
  }

  String advice(String word) {
    return Nearest.to(
            word, Stream.concat(byName.keySet().stream(), byId.keySet().stream()).toList())
        .map(near -> "did you mean '" + near + "'?")
        .orElse("write the name or the ID of a node of this tree");
  }
}
