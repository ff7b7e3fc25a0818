package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.analysis.ImplicitPorts;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds a guard whose refusal counts once and is then skipped. */
public final class SkippedGuard {
  public static final RuleInfo RULE =
      new RuleInfo(
          "skipped-guard",
          "A condition that guards an action is under RunOnce or SkipUnlessUpdated."
              + " After it has blocked the action once, the next tick skips it. Its parent"
              + " moves on past a skipped child, so the action runs anyway.");

  private SkippedGuard() {}

  static void check(Prover prover, Consumer<Finding> report) {
    Facts facts = prover.facts();
    for (PlanNode gate : prover.plan().nodes()) {
      if (!skipsRepeats(gate, facts) || !onlyAsks(prover.plan(), gate)) {
        continue;
      }
      PlanNode step = gate;
      PlanNode parent = gate.parent();
      while (parent != null && parent.children().size() == 1 && !skipsRepeats(parent, facts)) {
        step = parent;
        parent = step.parent();
      }
      PlanNode guard = firstLeaf(gate);
      PlanNode heldBack = parent == null ? null : heldBackBy(step, facts);
      if (parent != null && heldBack != null && (guard.isCondition() || facts.startsOver(parent))) {
        report.accept(finding(gate, guard, heldBack));
      }
    }
  }

  /** A decorator that gives SKIPPED instead of asking a child that it has asked before. */
  private static boolean skipsRepeats(PlanNode node, Facts facts) {
    return node.children().size() == 1
        && facts.canGive(node, Status.SKIPPED)
        && facts.skipsByItself(node)
        && !ImplicitPorts.isToldToSkip(node);
  }

  /** The sibling that follows on one result of a step, if the step can also give the other. */
  private static @Nullable PlanNode heldBackBy(PlanNode step, Facts facts) {
    List<PlanNode> onSuccess = facts.enteredOn(step, Status.SUCCESS);
    List<PlanNode> onFailure = facts.enteredOn(step, Status.FAILURE);
    boolean holdsBack =
        onSuccess.isEmpty() != onFailure.isEmpty()
            && facts.canGive(step, Status.of(onSuccess.isEmpty()));
    return holdsBack ? (onSuccess.isEmpty() ? onFailure : onSuccess).get(0) : null;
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
        "%safter %s has blocked %s, %s skips it in the next tick, and %s runs anyway"
            .formatted(
                guard.isCondition() ? "" : "if " + guard + " is a condition, then ",
                guard,
                guarded,
                gate,
                guarded);
    return RULE.at(gate.span(), guard.isCondition() ? Grade.WARNING : Grade.NOTE, message)
        .with(List.of(new Finding.Remark(guarded.span(), "this then runs without the check")))
        .suggesting(
            gate.wire("then_skip") == null
                ? "move the condition out of " + gate + ", so that it is evaluated in every tick"
                : "write then_skip=\"false\" so that its result is kept, or evaluate the"
                    + " condition in every tick");
  }
}
