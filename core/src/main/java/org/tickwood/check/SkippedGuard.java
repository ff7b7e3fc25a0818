package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds a guard whose refusal counts once and is then skipped. */
public final class SkippedGuard {
  public static final RuleInfo RULE =
      new RuleInfo(
          "skipped-guard",
          "A guard stands under RunOnce or SkipUnlessUpdated. After it has refused, the next tick"
              + " skips it, and its parent takes a skipped child as leave to go on.");

  private SkippedGuard() {}

  static void check(Plan plan, Answers ever, Consumer<Finding> report) {
    for (PlanNode gate : plan.nodes()) {
      if (gate.children().size() != 1 || !Skips.skipsRepeats(gate)) {
        continue;
      }
      PlanNode step = gate;
      PlanNode parent = gate.parent();
      while (parent != null && parent.children().size() == 1 && !Skips.skipsRepeats(parent)) {
        step = parent;
        parent = step.parent();
      }
      if (parent != null
          && Answers.advance(parent) != 0
          && step.position() + 1 < parent.children().size()
          && ever.mayGive(step, Answers.FINISHED ^ Answers.advance(parent))
          && onlyAsks(plan, gate)) {
        PlanNode guard = firstLeaf(gate);
        if (guard.isCondition() || parent.has(Habit.REACTIVE)) {
          report.accept(finding(gate, guard, parent.children().get(step.position() + 1)));
        }
      }
    }
  }

  private static boolean onlyAsks(Plan plan, PlanNode gate) {
    return plan.subtree(gate).stream()
        .allMatch(node -> !node.children().isEmpty() || node.mayBeCondition());
  }

  private static PlanNode firstLeaf(PlanNode node) {
    return node.children().isEmpty() ? node : firstLeaf(node.children().get(0));
  }

  private static Finding finding(PlanNode gate, PlanNode guard, PlanNode guarded) {
    String message =
        "%safter %s has held back %s, %s skips it at the next tick, and %s runs all the same"
            .formatted(
                guard.isCondition() ? "" : "if it is a condition: ", guard, guarded, gate, guarded);
    return RULE.at(gate.span(), guard.isCondition() ? Grade.WARNING : Grade.NOTE, message)
        .with(List.of(new Finding.Remark(guarded.span(), "runs unguarded")))
        .suggesting(
            gate.wire("then_skip") == null
                ? "ask the condition in every tick"
                : "write then_skip=\"false\" to keep its answer, or ask it in every tick");
  }
}
