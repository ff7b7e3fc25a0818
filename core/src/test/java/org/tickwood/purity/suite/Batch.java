package org.tickwood.purity.suite;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.NodeModel;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.xml.XmlReader;

/**
 * Conditions and the agent that they are meant for. Those whose IDs start with Ok only read, and
 * those that start with Bad have an effect. They are model-written and model-labelled.
 */
public record Batch(Nodes nodes, Object agent) {
  /** What a user is told about a condition, at registration or when the agent arrives. */
  public record Outcome(Level level, String reason) {}

  public Map<String, Outcome> outcomes() {
    Map<String, Outcome> outcomes = new TreeMap<>();
    nodes.models().forEach(model -> outcomes.put(model.id(), outcome(model)));
    return outcomes;
  }

  private Outcome outcome(NodeModel model) {
    Verdict verdict = nodes.verdicts().get(model.id());
    if (verdict.level() != Level.EFFECT) {
      String ports =
          model.ports().stream()
              .map(port -> " %1$s='{%1$s}'".formatted(port.name()))
              .collect(Collectors.joining());
      Program program =
          new Loader(nodes).quiet().load(XmlReader.read("t.xml", "<" + model.id() + ports + "/>"));
      try {
        program.newInstance(agent);
      } catch (IllegalArgumentException refused) {
        return new Outcome(Level.EFFECT, refused.getMessage());
      }
    }
    return new Outcome(verdict.level(), verdict.summary());
  }
}
