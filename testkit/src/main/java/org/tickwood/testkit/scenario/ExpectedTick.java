package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.source.Span;

/** What is expected of one tick. A part that is null is not compared. */
record ExpectedTick(
    int number,
    @Nullable Status status,
    @Nullable List<String> calls,
    @Nullable Map<String, Object> blackboard,
    SomeCalls someCalls,
    Map<String, ValuePattern> someEntries,
    Span span) {
  private static final int CONTEXT = 2;

  static ExpectedTick of(Json json, int previous) {
    json.allow(
        "tick",
        "status",
        "calls",
        "blackboard",
        SomeCalls.INCLUDE,
        SomeCalls.EXCLUDE,
        "blackboard_includes");
    return new ExpectedTick(
        json.get("tick")
            .map(it -> it.whole(previous + 1, Scenario.MOST_TICKS))
            .orElse(previous + 1),
        json.get("status").map(it -> it.oneOf(List.of(Status.values()))).orElse(null),
        json.get("calls").map(it -> it.list(Json::text)).orElse(null),
        json.get("blackboard").map(Json::scalars).orElse(null),
        SomeCalls.of(json),
        json.get("blackboard_includes").map(ValuePattern::byName).orElse(Map.of()),
        json.span());
  }

  /** Whether its author has picked out calls or keys, which no recording can do. */
  boolean isSelective() {
    return !someCalls.isEmpty() || !someEntries.isEmpty();
  }

  List<String> differencesFrom(TickTrace tick) {
    List<String> lines = new ArrayList<>();
    if (status != null && status != tick.status()) {
      lines.add("status: expected " + status + ", got " + tick.status());
    }
    if (calls != null && !calls.equals(tick.calls())) {
      lines.add("calls (- expected, + got):");
      compare(calls, tick.calls(), lines);
    }
    List<String> ofSomeCalls = someCalls.differencesFrom(List.of(tick), number);
    if (!ofSomeCalls.isEmpty()) {
      lines.addAll(ofSomeCalls);
      add("    ", tick.calls().isEmpty() ? List.of("(no calls)") : tick.calls(), lines);
    }
    if (blackboard != null) {
      Map<String, ValuePattern> all = new TreeMap<>();
      tick.blackboard().keySet().forEach(key -> all.put(key, ValuePattern.exactly(null)));
      blackboard.forEach((key, value) -> all.put(key, ValuePattern.exactly(value)));
      compare(all, tick.blackboard(), lines);
    }
    compare(someEntries, tick.blackboard(), lines);
    return lines;
  }

  private static void compare(
      Map<String, ValuePattern> wanted, Map<String, Object> entries, List<String> lines) {
    wanted.forEach(
        (key, pattern) -> {
          Object got = entries.get(key);
          if (!pattern.matches(got)) {
            lines.add("{" + key + "}: expected " + pattern + ", got " + ValuePattern.exactly(got));
          }
        });
  }

  /** Shows what lies between the lists' common start and their common end. */
  private static void compare(List<String> wanted, List<String> got, List<String> lines) {
    int shorter = Math.min(wanted.size(), got.size());
    int start = 0;
    while (start < shorter && wanted.get(start).equals(got.get(start))) {
      start++;
    }
    int wantedEnd = wanted.size();
    int gotEnd = got.size();
    while (Math.min(wantedEnd, gotEnd) > start
        && wanted.get(wantedEnd - 1).equals(got.get(gotEnd - 1))) {
      wantedEnd--;
      gotEnd--;
    }
    add("    ", got.subList(Math.max(0, start - CONTEXT), start), lines);
    add("  - ", wanted.subList(start, wantedEnd), lines);
    add("  + ", got.subList(start, gotEnd), lines);
    add("    ", got.subList(gotEnd, Math.min(got.size(), gotEnd + CONTEXT)), lines);
  }

  private static void add(String sign, List<String> calls, List<String> lines) {
    calls.forEach(call -> lines.add(sign + call));
  }
}
