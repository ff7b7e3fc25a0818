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
          "Under `--compat`: a long action starts before the one that it takes over from is halted, so"
              + " the old one's clean-up can undo what the new one has just done.");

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
                + ", whose clean-up may then undo that start")
        .with(List.of(new Finding.Remark(old.span(), "halted second")))
        .suggesting(
            "choose between them with a WhileDoElse, which halts first; if they command different things, give each its own _claims");
  }
}
