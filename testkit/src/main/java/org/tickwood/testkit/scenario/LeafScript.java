package org.tickwood.testkit.scenario;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Span;

/**
 * What a scenario says of the leaves with one name.
 *
 * @param byTick empty if not given, as is {@code runs}
 * @param stopsIn the ticks that it takes to stop after a halt
 * @param span the name, in the scenario
 */
record LeafScript(
    List<Status> byTick,
    List<List<Status>> runs,
    Map<String, Object> writes,
    List<Map<String, Object>> writesByCall,
    int stopsIn,
    Span span) {
  static final LeafScript SUCCEEDS =
      new LeafScript(List.of(), List.of(), Map.of(), List.of(), 0, Span.NOWHERE);

  private static final List<Status> ANSWERS =
      List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING);

  static LeafScript of(Json json) {
    json.allow("by_tick", "runs", "writes", "writes_by_call", "stops_in");
    Optional<Json> byTick = json.get("by_tick");
    Optional<Json> runs = json.get("runs");
    if (byTick.isPresent() && runs.isPresent()) {
      json.report("'" + json.name() + "' takes either 'by_tick' or 'runs'");
    }
    return new LeafScript(
        byTick.map(LeafScript::answers).orElse(List.of()),
        runs.map(all -> all.nonEmptyList(LeafScript::answers)).orElse(List.of()),
        json.get("writes").map(Json::scalars).orElse(Map.of()),
        json.get("writes_by_call").map(all -> all.list(Json::scalars)).orElse(List.of()),
        json.get("stops_in").map(ticks -> ticks.whole(0, Scenario.MOST_TICKS)).orElse(0),
        json.nameSpan());
  }

  private static List<Status> answers(Json json) {
    return json.nonEmptyList(status -> status.oneOf(ANSWERS));
  }

  /** All three are counted from 0. */
  Status answer(long tick, long activation, long call) {
    if (!byTick.isEmpty()) {
      return orLast(byTick, tick);
    }
    return runs.isEmpty() ? Status.SUCCESS : orLast(orLast(runs, activation), call);
  }

  /** What a leaf writes in one of all its calls, counted from 0. */
  Map<String, Object> writesIn(long call) {
    if (call >= writesByCall.size()) {
      return writes;
    }
    Map<String, Object> both = new LinkedHashMap<>(writes);
    both.putAll(writesByCall.get((int) call));
    return both;
  }

  Set<String> writtenPorts() {
    Set<String> ports = new LinkedHashSet<>(writes.keySet());
    writesByCall.forEach(call -> ports.addAll(call.keySet()));
    return ports;
  }

  /** A script under this name is for one node alone, and comes before one under its plain name. */
  static String ownName(PlanNode node) {
    return node.name() + "::" + node.uid();
  }

  /** The name of the nodes that a script is for, without any uid. */
  static String plainName(String name) {
    return name.replaceFirst("::\\d+$", "");
  }

  boolean givesAnswers() {
    return !byTick.isEmpty() || !runs.isEmpty();
  }

  /** Whether it has the leaf do what no condition does. */
  boolean acts() {
    return !runs.isEmpty() || !writtenPorts().isEmpty() || canRun() || stopsIn > 0;
  }

  boolean canRun() {
    return byTick.contains(Status.RUNNING)
        || runs.stream().anyMatch(run -> run.contains(Status.RUNNING));
  }

  private static <T> T orLast(List<T> values, long index) {
    return values.get((int) Math.min(index, values.size() - 1));
  }
}
