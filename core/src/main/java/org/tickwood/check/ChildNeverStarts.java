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
          "The earlier children of a Parallel always reach one of its thresholds in their first"
              + " tick, so a later child never starts.");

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
            "%s always ends after %s, so %s never starts".formatted(parallel, last, unreached))
        .with(List.of(new Finding.Remark(unreached.span(), "never ticked")))
        .suggesting(
            "put it before the children that finish at once; change the thresholds; or write"
                + " _isolation=\"snapshot\", which ticks every child before it judges");
  }
}
