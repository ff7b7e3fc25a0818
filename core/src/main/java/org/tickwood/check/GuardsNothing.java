package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.RunStory;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Standing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds conditions whose safe result leads to no action, while the other one does. */
public final class GuardsNothing {
  public static final RuleInfo RULE =
      new RuleInfo(
          "guards-nothing",
          "Only the adverse result of a safety or live condition leads to an action. Either that is"
              + " its reaction, or the condition has been inverted by mistake.");

  private GuardsNothing() {}

  static void check(Prover prover, Consumer<Finding> report) {
    for (Standing standing : prover.guards().standings()) {
      if (standing.verdict() == Standing.Verdict.ONLY_REACTS) {
        Guard guard = standing.guard();
        PlanNode reaction = Guard.actionsIn(prover.plan(), guard.reactions()).get(0);
        report.accept(
            RunStory.about(
                    guard,
                    RULE,
                    "guards nothing, and "
                        + reaction
                        + " runs when it does not give its safe result, "
                        + guard.safe())
                .graded(Grade.WARNING)
                .with(List.of(new Finding.Remark(reaction.span(), "this is taken as its reaction")))
                .suggesting(
                    "if that is meant, write _guards=\"\" on the condition; if not, invert it"));
      }
    }
  }
}
