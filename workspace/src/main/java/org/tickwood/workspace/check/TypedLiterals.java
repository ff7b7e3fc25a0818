package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tickwood.check.CppBugs;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;

/**
 * Says once that numbers on SubTree tags clash with the ports that read them. Only the newest
 * BehaviorTree.CPP gives them a type, so while no version is named, all those findings hang on one
 * question.
 */
final class TypedLiterals {
  private final Set<Span> readers = new HashSet<>();

  void learn(Plan plan) {
    if (plan.nodes().isEmpty() || plan.vocabulary().versions().btcpp().isNamed()) {
      return;
    }
    for (Access access : plan.root().subtreeAccesses()) {
      Key key = access.key();
      if (key != null
          && key.scope().owner() != null
          && key.initialValue() instanceof Number
          && access.script() == null) {
        readers.add(access.span());
      }
    }
  }

  List<Finding> fold(List<Finding> findings) {
    Map<Boolean, List<Finding>> byCause =
        findings.stream()
            .collect(
                Collectors.partitioningBy(
                    finding ->
                        readers.contains(finding.span())
                            && (finding.rule().equals(PlanRules.TYPE_CLASH)
                                || finding.rule().equals(CppBugs.RULE))
                            && finding.edits().isEmpty()));
    List<Finding> clashes = byCause.getOrDefault(true, List.of());
    if (clashes.size() < 2) {
      return findings;
    }
    List<Finding> folded = new ArrayList<>(byCause.getOrDefault(false, List.of()));
    Finding first = clashes.get(0);
    folded.add(
        first
            .saying(
                first.message()
                    + " (numbers on SubTree tags clash at "
                    + clashes.size()
                    + " ports)")
            .suggesting(
                "older versions of BehaviorTree.CPP store such a number as text, and load"
                    + " this tree. Name the robot's version with --btcpp, and any clashes that"
                    + " remain are listed one by one"));
    return folded;
  }
}
