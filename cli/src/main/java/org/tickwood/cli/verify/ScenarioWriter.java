package org.tickwood.cli.verify;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.prove.Run;
import org.tickwood.testkit.scenario.ScenarioFiles;
import org.tickwood.text.AtomicFile;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.workspace.proof.Conclusion;

/**
 * Writes a run as a scenario.
 *
 * @param models the files that the tree needs beside those of its own settings
 */
record ScenarioWriter(Path tree, List<Path> models, Duration period) {
  void write(Conclusion conclusion, Run run, Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling(".");
    AtomicFile.write(file, out -> write(conclusion, run, folder, out));
  }

  private void write(Conclusion conclusion, Run run, Path folder, OutputStream out)
      throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
    json.writeStartObject();
    json.writeStringField(
        "description", "'" + conclusion.assertion().text() + "' " + conclusion.summary());
    json.writeStringField("tree", ScenarioFiles.pathFrom(folder, tree));
    json.writeStringField("main", conclusion.tree());
    if (!models.isEmpty()) {
      json.writeArrayFieldStart("models");
      for (Path model : models) {
        json.writeString(ScenarioFiles.pathFrom(folder, model));
      }
      json.writeEndArray();
    }
    json.writeNumberField("ticks", run.ticks());
    json.writeNumberField(
        "period_ms",
        new BigDecimal(
            BigDecimal.valueOf(period.toNanos(), 6).stripTrailingZeros().toPlainString()));
    if (conclusion.plan().nodes().stream()
        .anyMatch(node -> node.children().isEmpty() && node.origin() == PlanNode.Origin.JAVA)) {
      json.writeBooleanField("stub_java_leaves", true);
    }
    if (!conclusion.plan().vocabulary().gameNodes().isEmpty()) {
      json.writeBooleanField("game_nodes", true);
    }
    writeLeaves(conclusion.plan(), run, json);
    writeDraws(conclusion.plan(), run, json);
    writeEvents(run, json);
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  /** Nodes that share a name are told apart by their uids. */
  private static Function<PlanNode, String> uniqueNames(Plan plan) {
    Map<String, Long> namesakes =
        plan.nodes().stream().collect(Collectors.groupingBy(PlanNode::name, Collectors.counting()));
    return node ->
        namesakes.getOrDefault(node.name(), 0L) > 1 ? node.name() + "::" + node.uid() : node.name();
  }

  private static void writeDraws(Plan plan, Run run, JsonGenerator json) throws IOException {
    if (run.draws().isEmpty()) {
      return;
    }
    Function<PlanNode, String> names = uniqueNames(plan);
    json.writeObjectFieldStart("draws");
    for (Map.Entry<PlanNode, List<Run.Draw>> node : run.draws().entrySet()) {
      json.writeArrayFieldStart(names.apply(node.getKey()));
      for (Run.Draw draw : node.getValue()) {
        if (draw.isYesOrNo()) {
          json.writeBoolean(draw.outcome() != 0);
        } else {
          json.writeNumber(draw.outcome());
        }
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  /** An unknown leaf must at least be named. */
  private static void writeLeaves(Plan plan, Run run, JsonGenerator json) throws IOException {
    Function<PlanNode, String> names = uniqueNames(plan);
    Set<String> written = new HashSet<>();
    json.writeObjectFieldStart("leaves");
    for (PlanNode leaf : plan.nodes()) {
      List<List<Run.Call>> runs = run.calls().get(leaf);
      if (runs != null) {
        String name = names.apply(leaf);
        written.add(name);
        json.writeObjectFieldStart(name);
        writeCalls(runs, run.callsInOrder(leaf), json);
        json.writeEndObject();
      }
    }
    Catalog catalog = new Catalog(plan.document(), plan.vocabulary());
    for (Tree each : plan.document().trees().values()) {
      for (TreeNode node : each.nodes()) {
        if (node.children().isEmpty()
            && !node.isSubTree()
            && catalog.model(node.id()) == null
            && written.add(node.name())) {
          json.writeObjectFieldStart(node.name());
          json.writeEndObject();
        }
      }
    }
    json.writeEndObject();
  }

  private static void writeCalls(
      List<List<Run.Call>> runs, List<Run.Call> inOrder, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("runs");
    for (List<Run.Call> calls : runs) {
      json.writeArray(
          calls.stream().map(call -> call.status().name()).toArray(String[]::new), 0, calls.size());
    }
    json.writeEndArray();
    if (inOrder.stream().anyMatch(call -> !call.writes().isEmpty())) {
      json.writeArrayFieldStart("writes_by_call");
      for (Run.Call call : inOrder) {
        writeValues(call.writes(), json);
      }
      json.writeEndArray();
    }
  }

  private static void writeEvents(Run run, JsonGenerator json) throws IOException {
    if (run.hostActions().isEmpty()) {
      return;
    }
    json.writeArrayFieldStart("events");
    for (Run.HostAction action : run.hostActions()) {
      json.writeStartObject();
      json.writeNumberField("tick", action.tick());
      Key key = action.key();
      if (key == null) {
        json.writeStringField("raise", action.value().toString());
      } else {
        json.writeFieldName("set");
        writeValues(Map.of(key.name(), action.value()), json);
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeValues(Map<String, Object> values, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    for (Map.Entry<String, Object> value : values.entrySet()) {
      json.writeObjectField(value.getKey(), value.getValue());
    }
    json.writeEndObject();
  }
}
