package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;
import org.tickwood.text.Spellings;

/** Tells a library of subtrees that lies outside the checked folders from a slip in one ID. */
final class MissingTrees {
  private static final int LEAST = 4;
  private static final int MOST_NAMED = 12;

  private final Map<Span, String> ids = new HashMap<>();

  /** Notes the SubTree tags whose tree is not defined, and is not nearly one that is. */
  void learn(Plan plan) {
    Spellings defined = new Spellings(plan.document().trees().keySet());
    for (PlanNode node : plan.nodes()) {
      String id = node.written().id();
      if (node.written().isSubTree()
          && node.children().isEmpty()
          && defined.nearestTo(id).isEmpty()) {
        ids.put(node.span(), id);
      }
    }
  }

  List<Finding> fold(List<Finding> findings) {
    List<Finding> folded = new ArrayList<>();
    List<Finding> missing = new ArrayList<>();
    Set<String> names = new LinkedHashSet<>();
    for (Finding finding : findings) {
      String id = finding.rule().equals(PlanRules.MISSING_SUBTREE) ? ids.get(finding.span()) : null;
      (id == null ? folded : missing).add(finding);
      if (id != null) {
        names.add("'" + id + "'");
      }
    }
    if (names.size() < LEAST) {
      return findings;
    }
    folded.add(
        missing
            .get(0)
            .saying(names.size() + " trees are not defined: " + Repeats.some(names, MOST_NAMED))
            .suggesting(
                "check the folder that defines them too, or name its files with --model; run"
                    + " without --compat to list each one"));
    return folded;
  }
}
