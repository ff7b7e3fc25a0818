package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;

/** Takes a Parallel whose children share many keys for one fault, which one change mends. */
final class CrowdedParallels {
  private static final int LEAST_KEYS = 4;

  private static final Set<String> RULES = Set.of("parallel-write-write", "parallel-read-write");

  private CrowdedParallels() {}

  /** Keeps the gravest finding of each rule at such a Parallel, and makes notes of the others. */
  static List<Finding> fold(List<Finding> findings) {
    List<Finding> folded = new ArrayList<>();
    Map<List<Object>, List<Finding>> groups = new LinkedHashMap<>();
    for (Finding finding : findings) {
      if (RULES.contains(finding.rule().name())) {
        groups
            .computeIfAbsent(List.of(finding.rule(), finding.span()), first -> new ArrayList<>())
            .add(finding);
      } else {
        folded.add(finding);
      }
    }
    for (List<Finding> group : groups.values()) {
      if (group.size() >= LEAST_KEYS) {
        group.sort(Comparator.comparing(finding -> finding.grade().severity(Mode.COMPAT)));
        Finding first = group.get(0);
        group.replaceAll(finding -> finding.graded(Grade.REFUSED_HARMLESS));
        group.set(
            0,
            first.saying(
                first.message()
                    + " ("
                    + (group.size() - 1)
                    + " more keys have conflicts here, and are reported as notes)"));
      }
      folded.addAll(group);
    }
    return folded;
  }
}
