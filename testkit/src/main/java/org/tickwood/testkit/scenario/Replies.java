package org.tickwood.testkit.scenario;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tickwood.model.Status;

/**
 * What a stub answers and writes, call by call.
 *
 * @param byTick empty if not given, as is {@code runs}
 */
record Replies(
    List<Status> byTick,
    List<List<Status>> runs,
    Map<String, Object> writes,
    Map<Status, Map<String, Object>> writesOn,
    List<Map<String, Object>> writesByCall) {
  static final Replies NONE = new Replies(List.of(), List.of(), Map.of(), Map.of(), List.of());
  static final List<String> FIELDS =
      List.of("answer", "by_tick", "runs", "writes", "writes_on", "writes_by_call");

  private static final List<Status> ANSWERS =
      List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING);

  static Replies of(Json json) {
    List<String> ways =
        Stream.of("answer", "by_tick", "runs").filter(way -> json.get(way).isPresent()).toList();
    if (ways.size() > 1) {
      json.report(
          "'%s' takes either '%s' or '%s'".formatted(json.name(), ways.get(0), ways.get(1)));
    }
    return new Replies(
        json.get("answer")
            .map(answer -> List.of(answer.oneOf(ANSWERS)))
            .or(() -> json.get("by_tick").map(Replies::answers))
            .orElse(List.of()),
        json.get("runs").map(all -> all.nonEmptyList(Replies::answers)).orElse(List.of()),
        json.get("writes").map(Json::scalars).orElse(Map.of()),
        json.get("writes_on").map(Replies::byAnswer).orElse(Map.of()),
        json.get("writes_by_call").map(all -> all.list(Json::scalars)).orElse(List.of()));
  }

  private static List<Status> answers(Json json) {
    return json.nonEmptyList(status -> status.oneOf(ANSWERS));
  }

  private static Map<Status, Map<String, Object>> byAnswer(Json json) {
    json.allow(ANSWERS.stream().map(Status::name).toArray(String[]::new));
    Map<Status, Map<String, Object>> writes = new EnumMap<>(Status.class);
    for (Status answer : ANSWERS) {
      json.get(answer.name()).ifPresent(values -> writes.put(answer, values.scalars()));
    }
    return writes;
  }

  boolean givesAnswers() {
    return !byTick.isEmpty() || !runs.isEmpty();
  }

  boolean mayAnswer(Status status) {
    return byTick.contains(status) || runs.stream().anyMatch(run -> run.contains(status));
  }

  /** All three are counted from 0. */
  Status answer(long tick, long activation, long call) {
    if (!byTick.isEmpty()) {
      return orLast(byTick, tick);
    }
    return runs.isEmpty() ? Status.SUCCESS : orLast(orLast(runs, activation), call);
  }

  /** Adds what is written in one of all the calls, counted from 0. The more particular wins. */
  void addWrites(long call, Status answer, Map<String, Object> values) {
    values.putAll(writes);
    values.putAll(writesOn.getOrDefault(answer, Map.of()));
    if (call < writesByCall.size()) {
      values.putAll(writesByCall.get((int) call));
    }
  }

  Set<String> writtenPorts() {
    Set<String> ports = new LinkedHashSet<>(writes.keySet());
    writesOn.values().forEach(values -> ports.addAll(values.keySet()));
    writesByCall.forEach(values -> ports.addAll(values.keySet()));
    return ports;
  }

  private static <T> T orLast(List<T> values, long index) {
    return values.get((int) Math.min(index, values.size() - 1));
  }
}
