package org.tickwood.testkit.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tickwood.model.Status;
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
    int stopsIn,
    Span span) {
  static final LeafScript SUCCEEDS =
      new LeafScript(List.of(), List.of(), Map.of(), 0, Span.NOWHERE);

  private static final List<Status> ANSWERS =
      List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING);

  static LeafScript of(Json json) {
    json.allow("by_tick", "runs", "writes", "stops_in");
    Optional<Json> byTick = json.get("by_tick");
    Optional<Json> runs = json.get("runs");
    if (byTick.isPresent() && runs.isPresent()) {
      json.report("'" + json.name() + "' takes either 'by_tick' or 'runs'");
    }
    return new LeafScript(
        byTick.map(LeafScript::answers).orElse(List.of()),
        runs.map(all -> all.nonEmptyList(LeafScript::answers)).orElse(List.of()),
        json.get("writes").map(Json::scalars).orElse(Map.of()),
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

  boolean givesAnswers() {
    return !byTick.isEmpty() || !runs.isEmpty();
  }

  /** Whether it has the leaf do what no condition does. */
  boolean acts() {
    return !runs.isEmpty() || !writes.isEmpty() || canRun() || stopsIn > 0;
  }

  boolean canRun() {
    return byTick.contains(Status.RUNNING)
        || runs.stream().anyMatch(run -> run.contains(Status.RUNNING));
  }

  private static <T> T orLast(List<T> values, long index) {
    return values.get((int) Math.min(index, values.size() - 1));
  }
}
