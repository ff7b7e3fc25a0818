package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The calls that one tick, or the whole run, must and must not have.
 *
 * @param included in this order, with any others between them
 */
record SomeCalls(List<CallPattern> included, List<CallPattern> excluded) {
  static final String INCLUDE = "calls_include";
  static final String EXCLUDE = "calls_exclude";

  static SomeCalls of(Json json) {
    return new SomeCalls(
        json.get(INCLUDE).map(all -> all.list(CallPattern::of)).orElse(List.of()),
        json.get(EXCLUDE).map(all -> all.list(CallPattern::of)).orElse(List.of()));
  }

  Stream<CallPattern> patterns() {
    return Stream.concat(included.stream(), excluded.stream());
  }

  boolean isEmpty() {
    return included.isEmpty() && excluded.isEmpty();
  }

  /** Compares with consecutive ticks, of which the first has the given number. */
  List<String> differencesFrom(List<TickTrace> ticks, int firstNumber) {
    List<String> lines = new ArrayList<>();
    List<CallPattern> unseen = new ArrayList<>(excluded);
    int found = 0;
    String previous = "";
    for (int i = 0; i < ticks.size(); i++) {
      for (String call : ticks.get(i).calls()) {
        int number = firstNumber + i;
        if (found < included.size() && included.get(found).matches(call)) {
          found++;
          previous = " after " + inTick(call, number);
        }
        if (unseen.removeIf(pattern -> pattern.matches(call))) {
          lines.add(EXCLUDE + ": got " + inTick(call, number));
        }
      }
    }
    if (found < included.size()) {
      lines.add(INCLUDE + ": no call is '" + included.get(found).text() + "'" + previous);
    }
    return lines;
  }

  private static String inTick(String call, int number) {
    return "'" + call + "' in tick " + number;
  }
}
