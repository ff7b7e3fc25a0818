package org.tickwood.cli.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Says once in a file what a stale model or a missing file would have said at every use. */
final class Repeats {
  private static final int MOST_LINES = 8;

  private record Sameness(RuleInfo rule, String file, String message) {}

  private Repeats() {}

  /** Findings with edits stay apart, because each must be applied. */
  static List<Finding> fold(List<Finding> findings) {
    List<Finding> folded = new ArrayList<>();
    Map<Sameness, List<Finding>> groups = new LinkedHashMap<>();
    for (Finding finding : findings) {
      if (finding.grade() == Grade.INCOMPLETE && finding.edits().isEmpty()) {
        Sameness sameness = new Sameness(finding.rule(), finding.span().file(), finding.message());
        groups.computeIfAbsent(sameness, same -> new ArrayList<>()).add(finding);
      } else {
        folded.add(finding);
      }
    }
    groups.values().forEach(group -> folded.add(first(group)));
    return folded;
  }

  private static Finding first(List<Finding> group) {
    group.sort(Comparator.comparingInt(finding -> finding.span().start()));
    Finding first = group.get(0);
    List<Integer> lines = group.stream().map(f -> f.span().line()).distinct().skip(1).toList();
    if (lines.isEmpty()) {
      return first;
    }
    String listed =
        lines.stream().limit(MOST_LINES).map(String::valueOf).collect(Collectors.joining(", "));
    String more = lines.size() > MOST_LINES ? " and " + (lines.size() - MOST_LINES) + " more" : "";
    return first.saying(
        first.message() + " (also at line" + (lines.size() > 1 ? "s " : " ") + listed + more + ")");
  }
}
