package org.tickwood.cli.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.analysis.ConditionSchedule;
import org.tickwood.model.Kind;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Standing;
import org.tickwood.workspace.check.Repeats;

/** For each condition, its kind, when it is asked, and what it guards. */
final class ConditionSection implements Section {
  private static final int MOST_NAMED = 50;

  @Override
  public void print(Prover prover, Page page) {
    Plan plan = prover.plan();
    List<PlanNode> conditions = plan.nodes().stream().filter(PlanNode::isCondition).toList();
    page.heading(conditions.isEmpty() ? "Conditions: none" : "Conditions");
    ConditionSchedule asking = new ConditionSchedule(prover);
    Map<PlanNode, Standing> standings = new HashMap<>();
    prover
        .guards()
        .standings()
        .forEach(standing -> standings.put(standing.guard().use(), standing));
    for (PlanNode condition : conditions) {
      Kind kind = condition.evaluation().kind();
      page.line(1, page.describe(condition) + (kind == Kind.UNSPECIFIED ? "" : ": " + kind));
      page.row(2, "evaluated", asking.when(condition, prover.mode()));
      Standing standing = standings.get(condition);
      if (standing != null) {
        printGuard(plan, standing, page);
      }
    }
  }

  private static void printGuard(Plan plan, Standing standing, Page page) {
    Guard guard = standing.guard();
    page.row(
        2,
        "safe on",
        guard.safe()
            + (guard.isDeclared()
                ? ""
                : " (assumed, since it declares neither safe_on_success nor safe_on_failure)"));
    page.row(2, "guards", names(Guard.actionsIn(plan, guard.work())));
    if (!guard.reactions().isEmpty()) {
      page.row(2, "on danger", names(Guard.actionsIn(plan, guard.reactions())));
    }
    if (!guard.work().isEmpty()) {
      page.row(
          2,
          standing.verdict() == Standing.Verdict.WATCHED ? "proved" : "not proved",
          standing.verdict() == Standing.Verdict.WATCHED
              ? "it can always stop the actions that it guards"
              : "it may fail to stop the actions that it guards; 'tickwood check' says why");
    }
  }

  private static String names(List<PlanNode> actions) {
    return actions.isEmpty()
        ? "nothing"
        : Repeats.some(actions.stream().map(PlanNode::label).toList(), MOST_NAMED);
  }
}
