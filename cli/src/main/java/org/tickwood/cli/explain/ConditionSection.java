package org.tickwood.cli.explain;

import java.util.List;
import org.tickwood.check.Asking;
import org.tickwood.model.Kind;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Mode;

/** For each condition, its kind and when it is asked. */
final class ConditionSection implements Section {
  @Override
  public void print(Plan plan, Mode mode, Page page) {
    List<PlanNode> conditions = plan.nodes().stream().filter(PlanNode::isCondition).toList();
    page.heading(conditions.isEmpty() ? "Conditions: none" : "Conditions");
    Asking asking = new Asking(plan);
    for (PlanNode condition : conditions) {
      Kind kind = condition.evaluation().kind();
      page.line(1, page.describe(condition) + (kind == Kind.UNSPECIFIED ? "" : ": " + kind));
      page.row(2, "asked", asking.when(condition, mode));
    }
  }
}
