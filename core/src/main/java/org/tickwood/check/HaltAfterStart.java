package org.tickwood.check;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/**
 * Finds takeovers in which BehaviorTree.CPP halts the old action only after the new one has
 * started.
 */
public final class HaltAfterStart {
  public static final RuleInfo RULE =
      new RuleInfo(
          "halt-after-start",
          "With `--compat`: when one long-running action takes over from another,"
              + " BehaviorTree.CPP starts the new one before it halts the old one. The old"
              + " action's clean-up can then undo what the new one has just done, such as"
              + " switching on a motor.");

  private HaltAfterStart() {}

  static void check(Prover prover, Consumer<Finding> report) {
    for (PlanNode action : prover.plan().nodes()) {
      if (!action.has(Habit.LONG) || action.origin() == PlanNode.Origin.BUILT_IN) {
        continue;
      }
      prover.takeovers().haltsFirst(action).stream()
          .flatMap(top -> prover.plan().subtree(top).stream())
          .filter(old -> old.has(Habit.LONG) && old.origin() != PlanNode.Origin.BUILT_IN)
          .findFirst()
          .ifPresent(old -> report.accept(finding(action, old)));
    }
  }

  /** It is sure to matter only where the two are known to command the same thing. */
  private static Finding finding(PlanNode action, PlanNode old) {
    boolean shares = !Collections.disjoint(action.claims(), old.claims());
    return RULE.at(
            action.span(),
            shares ? Grade.WARNING : Grade.NOTE,
            "BehaviorTree.CPP starts "
                + action
                + " before it halts "
                + old
                + ", so the clean-up of the old action may undo what the new one has just done")
        .with(
            List.of(
                new Finding.Remark(
                    old.span(), "this action is halted only after the other has started")))
        .suggesting(
            "choose between the two with a WhileDoElse, which halts first. If they"
                + " control different things, say so with _claims, as in _claims=\"wheels\" on"
                + " one and _claims=\"arm\" on the other");
  }
}
