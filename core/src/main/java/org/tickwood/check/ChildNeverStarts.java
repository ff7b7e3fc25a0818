package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds children of a Parallel that never start, since its thresholds are judged after each. */
public final class ChildNeverStarts {
  public static final RuleInfo RULE =
      new RuleInfo(
          "child-never-starts",
          "A child of a Parallel never starts. The children before it always reach the"
              + " Parallel's success or failure threshold in their first tick, which ends the"
              + " Parallel.");

  private ChildNeverStarts() {}

  static void check(Prover prover, Consumer<Finding> report) {
    for (PlanNode node : prover.plan().nodes()) {
      // A port that it does not have was most likely meant as a threshold.
      if (node.has(Habit.PARALLEL) && node.wires().size() <= node.model().ports().size()) {
        int started =
            (int) node.children().stream().takeWhile(prover.facts()::isEverTicked).count();
        if (started > 0 && started < node.children().size()) {
          report.accept(finding(node, started));
        }
      }
    }
  }

  private static Finding finding(PlanNode parallel, int started) {
    PlanNode last = parallel.children().get(started - 1);
    PlanNode unreached = parallel.children().get(started);
    return RULE.at(
            parallel.span(),
            Grade.WARNING,
            "%s always reaches one of its thresholds when %s finishes, so %s never starts"
                .formatted(parallel, last, unreached))
        .with(List.of(new Finding.Remark(unreached.span(), "this child is never ticked")))
        .suggesting(
            "move that child before those that finish at once, change the thresholds, or"
                + " write _isolation=\"snapshot\" so that every child is ticked before the"
                + " results are counted");
  }
}
