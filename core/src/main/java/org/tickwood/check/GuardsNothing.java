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
          "A safety or live condition leads to an action only when it reports danger,"
              + " and to none when it reports that all is safe. That is right if the action"
              + " responds to the danger, as a brake does. Otherwise the condition has been"
              + " inverted by mistake.");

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
                    "guards no action: nothing runs after its safe result, "
                        + guard.safe()
                        + ", while "
                        + reaction
                        + " runs after the opposite result. It may be inverted by mistake")
                .graded(Grade.WARNING)
                .with(
                    List.of(
                        new Finding.Remark(
                            reaction.span(), "this action runs when the condition reports danger")))
                .suggesting(
                    "if the action is the intended response to danger, write _guards=\"\" on the"
                        + " condition. Otherwise, invert the condition"));
      }
    }
  }
}
