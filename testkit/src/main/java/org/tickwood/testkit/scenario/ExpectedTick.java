package org.tickwood.testkit.scenario;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.source.Span;

/** What is expected of one tick. A part that is null is not compared. */
record ExpectedTick(
    int number,
    @Nullable Status status,
    @Nullable List<String> calls,
    @Nullable Map<String, Object> blackboard,
    Span span) {
  private static final int CONTEXT = 2;

  static ExpectedTick of(Json json, int previous) {
    json.allow("tick", "status", "calls", "blackboard");
    return new ExpectedTick(
        json.get("tick")
            .map(it -> it.whole(previous + 1, Scenario.MOST_TICKS))
            .orElse(previous + 1),
        json.get("status").map(it -> it.oneOf(List.of(Status.values()))).orElse(null),
        json.get("calls").map(it -> it.list(Json::text)).orElse(null),
        json.get("blackboard").map(Json::scalars).orElse(null),
        json.span());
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
    if (blackboard != null) {
      Set<String> keys = new TreeSet<>(blackboard.keySet());
      keys.addAll(tick.blackboard().keySet());
      for (String key : keys) {
        Object wanted = blackboard.get(key);
        Object got = tick.blackboard().get(key);
        if (!areEqual(wanted, got)) {
          lines.add("{" + key + "}: expected " + show(wanted) + ", got " + show(got));
        }
      }
    }
    return lines;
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

  /** Scripts make reals of booleans and integers, so true, 1 and 1.0 are equal. */
  private static boolean areEqual(@Nullable Object wanted, @Nullable Object got) {
    return Objects.equals(comparable(wanted), comparable(got));
  }

  private static @Nullable Object comparable(@Nullable Object value) {
    if (value instanceof Boolean truth) {
      return comparable(truth ? 1 : 0);
    }
    return value instanceof Number ? new BigDecimal(value.toString()).stripTrailingZeros() : value;
  }

  private static String show(@Nullable Object value) {
    return value == null ? "no value" : OutcomeJson.literal(value);
  }
}
