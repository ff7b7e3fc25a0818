package org.tickwood.testkit.scenario;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.tickwood.Loader;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;

/**
 * Plays a scenario's {@code draws} in one run. Nodes that share a name each go through its list.
 */
final class ScriptedDraws implements Loader.Draws {
  /** The outcomes for the nodes of one name, and where they were written. */
  record Script(Json json, List<Long> outcomes) {
    static Script of(Json json) {
      return new Script(json, json.list(Json::drawn));
    }
  }

  private final Map<String, Script> scripts;
  private final Map<PlanNode, Iterator<Long>> left = new ConcurrentHashMap<>();

  ScriptedDraws(Map<String, Script> scripts) {
    this.scripts = scripts;
  }

  @Override
  public OptionalLong next(PlanNode node, View view) {
    Iterator<Long> outcomes = left.computeIfAbsent(node, first -> outcomesOf(node).iterator());
    return outcomes.hasNext() ? OptionalLong.of(outcomes.next()) : OptionalLong.empty();
  }

  private List<Long> outcomesOf(PlanNode node) {
    Script script = scripts.getOrDefault(LeafScript.ownName(node), scripts.get(node.name()));
    return script == null ? List.of() : script.outcomes();
  }
}
