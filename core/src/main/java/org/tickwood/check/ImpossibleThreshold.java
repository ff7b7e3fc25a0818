package org.tickwood.check;

import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Attribute;

/** Finds thresholds of parallel nodes that their children cannot meet, or always meet. */
public final class ImpossibleThreshold implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "impossible-threshold",
          "A Parallel or ParallelAll has a threshold that cannot work. One above the"
              + " number of children makes the tick throw an error. A failure threshold that"
              + " comes to 0 makes the node fail although no child has failed.");

  ImpossibleThreshold() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    for (PlanNode node : plan.nodes()) {
      if (node.has(Habit.PARALLEL) && node.origin() == PlanNode.Origin.BUILT_IN) {
        for (Wire wire : node.wires()) {
          if (wire.attribute() != null && wire.literal() instanceof Long given) {
            check(node, wire.attribute(), given, report);
          }
        }
      }
    }
  }

  private static void check(PlanNode node, Attribute port, long given, Consumer<Finding> report) {
    int children = node.children().size();
    String problem;
    if (given > children) {
      problem = "but it has only " + (children == 1 ? "1 child" : children + " children");
    } else if (!port.name().equals("success_count") && (given == 0 || given < -children)) {
      problem = (given == 0 ? "" : "which comes to 0, ") + "so it fails though no child has failed";
    } else {
      return;
    }
    report.accept(
        RULE.at(
                port.span(),
                Grade.REFUSED_HARMFUL,
                port.name() + " of " + node + " is " + given + ", " + problem)
            .suggesting(
                "write "
                    + (children == 1 ? "1" : "1 to " + children)
                    + ", or -1 for all the children"));
  }
}
