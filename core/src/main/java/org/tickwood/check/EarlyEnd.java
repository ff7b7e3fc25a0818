package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds children of a Parallel that never start, since its thresholds are judged after each. */
public final class EarlyEnd implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "child-never-starts",
          "The earlier children of a Parallel always reach one of its thresholds in their first"
              + " tick, so a later child never starts.");

  EarlyEnd() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    Answers atStart = null;
    for (PlanNode node : plan.nodes()) {
      if (node.has(Habit.PARALLEL)
          && node.origin() == PlanNode.Origin.BUILT_IN
          && (mode == Mode.COMPAT || !node.isolation().isSnapshot())) {
        atStart = atStart != null ? atStart : new Answers(plan, Answers.Outlook.AT_START);
        int started = childrenStarted(node, atStart);
        if (started < node.children().size()) {
          report.accept(finding(node, started));
        }
      }
    }
  }

  private static int childrenStarted(PlanNode parallel, Answers atStart) {
    int count = parallel.children().size();
    int needed = threshold(parallel, "success_count");
    int limit = threshold(parallel, "failure_count");
    // A port that it does not have was most likely meant as a threshold.
    boolean isMisspelt = parallel.wires().size() > parallel.model().ports().size();
    if (needed < 0 || needed > count || limit < 1 || isMisspelt) {
      return count;
    }
    int successesLeft = needed - 1;
    int failuresLeft = Math.min(limit - 1, count - needed);
    int eitherWay = 0;
    for (PlanNode child : parallel.children()) {
      int outcomes = atStart.of(child);
      successesLeft -= outcomes == Answers.SUCCESS ? 1 : 0;
      failuresLeft -= outcomes == Answers.FAILURE ? 1 : 0;
      eitherWay += outcomes == Answers.FINISHED ? 1 : 0;
      if (successesLeft < 0 || failuresLeft < 0 || eitherWay > successesLeft + failuresLeft) {
        return child.position() + 1;
      }
    }
    return count;
  }

  /** -1 unless the port has a literal. */
  private static int threshold(PlanNode parallel, String port) {
    Wire wire = parallel.wire(port);
    if (wire == null || !(wire.literal() instanceof Long given)) {
      return -1;
    }
    return (int) (given < 0 ? Math.max(parallel.children().size() + given + 1, 0) : given);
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
