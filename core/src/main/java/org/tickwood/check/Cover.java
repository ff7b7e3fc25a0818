package org.tickwood.check;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A set of work, for asking quickly what is missing from it. */
final class Cover {
  /** From the start of each run to its end. No two runs touch. */
  private final NavigableMap<Integer, Integer> runs = new TreeMap<>();

  void add(Work.Range range) {
    int from = range.from();
    int to = range.to();
    for (Map.Entry<Integer, Integer> run = runs.floorEntry(to);
        run != null && run.getValue() >= from;
        run = runs.floorEntry(to)) {
      from = Math.min(from, run.getKey());
      to = Math.max(to, run.getValue());
      runs.remove(run.getKey());
    }
    runs.put(from, to);
  }

  /** The first work of these ranges that is not in the set; -1 if all of it is. */
  int firstMissing(List<Work.Range> ranges) {
    for (Work.Range range : ranges) {
      Map.Entry<Integer, Integer> run = runs.floorEntry(range.from());
      int missing = run == null ? range.from() : Math.max(range.from(), run.getValue());
      if (missing < range.to()) {
        return missing;
      }
    }
    return -1;
  }
}
