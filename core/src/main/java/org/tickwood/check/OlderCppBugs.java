package org.tickwood.check;

import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel.Role;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/** In compat mode, finds nodes that meet a bug which only older BehaviorTree.CPP has. */
final class OlderCppBugs implements Check {
  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    BtcppVersion version = plan.vocabulary().versions().btcpp();
    if (mode != Mode.COMPAT || !version.isNamed()) {
      return;
    }
    for (PlanNode node : plan.nodes()) {
      boolean mayRun = !node.children().isEmpty() || !node.has(Habit.INSTANT);
      PlannedScript post = node.hooks().get(Hook.POST);
      if (post != null && mayRun && version.has(Quirk.POST_RUNS_ALWAYS)) {
        report.accept(
            CppBugs.finding(
                post.span(),
                Grade.WARNING,
                "before 4.5.2 also runs _post when the node returns RUNNING or SKIPPED",
                "write the script as _onSuccess and as _onFailure"));
      }
      if (version.has(Quirk.UPDATE_GATES_DO_NOT_HALT)
          && gatesLongWork(plan, node, Role.WATCHED_KEY)) {
        report.accept(leavesRunning(node, "when it is halted, before 4.9"));
      }
      if (version.has(Quirk.PRECONDITION_RETESTS) && gatesLongWork(plan, node, Role.GUARD)) {
        report.accept(leavesRunning(node, "when its script turns false, before 4.7"));
      }
    }
  }

  private static boolean gatesLongWork(Plan plan, PlanNode node, Role port) {
    return node.wires().stream().anyMatch(wire -> wire.port().role() == port)
        && plan.subtree(node).stream()
            .skip(1)
            .anyMatch(it -> it.children().isEmpty() && !it.has(Habit.INSTANT));
  }

  private static Finding leavesRunning(PlanNode node, String when) {
    return CppBugs.finding(
        node.span(),
        Grade.WARNING,
        "does not halt the running child of " + node + " " + when,
        "put a condition and the child in a ReactiveSequence");
  }
}
