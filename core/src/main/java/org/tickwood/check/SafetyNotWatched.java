package org.tickwood.check;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds safety and live conditions that cannot stop the work which they guard. */
public final class SafetyNotWatched implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "safety-not-watched",
          "A safety or live condition does not watch the work that it guards. It must be asked"
              + " before that work, in every tick in which the work runs, and be able to halt it.");

  public static final RuleInfo ASSUMED =
      new RuleInfo(
          "safety-assumption",
          "A safety condition counts as watched only on a reading that the tree cannot confirm:"
              + " which of its results is the adverse one, that another condition may overrule it,"
              + " or that a node above it never leaves a running child unticked.");

  SafetyNotWatched() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    Set<String> strict = new HashSet<>();
    for (PlanNode node : plan.nodes()) {
      if (Watchers.mustWatch(node)) {
        strict.add(node.model().id());
      }
    }
    if (strict.isEmpty()) {
      return;
    }
    // Work can be watched by any use of the same condition, so the uses are judged together.
    Map<List<Object>, List<PlanNode>> uses =
        plan.nodes().stream()
            .filter(node -> node.children().isEmpty() && strict.contains(node.model().id()))
            .collect(Collectors.groupingBy(Question::of, LinkedHashMap::new, Collectors.toList()));
    Watchers watchers = new Watchers(plan, report);
    uses.values().forEach(watchers::judge);
  }
}
