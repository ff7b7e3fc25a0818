package org.tickwood.check;

import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds members of an aggregate that are not conditions. */
public final class AggregateMembers implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "aggregate-member",
          "A child of an `AllOf` or `AnyOf` is not a condition or an inverted"
              + " condition. These two nodes count as one condition, so their children must"
              + " not act or return RUNNING.");

  AggregateMembers() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    for (PlanNode node : plan.nodes()) {
      if (node.has(Habit.AGGREGATES)) {
        node.children().stream()
            .map(Reuse::uninverted)
            .filter(member -> !member.mayBeCondition())
            .forEach(member -> report.accept(finding(node, member)));
      }
    }
  }

  private static Finding finding(PlanNode aggregate, PlanNode member) {
    String ordinary = aggregate.has(Habit.ADVANCES_ON_SUCCESS) ? "Sequence" : "Fallback";
    return RULE.at(
            member.span(),
            Grade.REFUSED,
            aggregate
                + " joins conditions, and "
                + member
                + " is none. Each child must be a condition, or an Inverter around one")
        .suggesting("move it out, or use a " + ordinary + " instead");
  }
}
