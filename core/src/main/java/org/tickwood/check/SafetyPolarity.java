package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.RunStory;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Result;
import org.tickwood.prove.Standing;
import org.tickwood.source.Finding;
import org.tickwood.source.RuleInfo;

/** Finds conditions that are watched only if one of their two results is the safe one. */
public final class SafetyPolarity {
  public static final RuleInfo RULE =
      new RuleInfo(
          "safety-polarity",
          "A safety or live condition does not declare whether SUCCESS or FAILURE means"
              + " \"safe\", and in this tree it matters. With one meaning the condition can"
              + " always stop the actions after it, and with the other it cannot.");

  private SafetyPolarity() {}

  static void check(Prover prover, Consumer<Finding> report) {
    for (Standing standing : prover.guards().standings()) {
      if (standing.verdict() == Standing.Verdict.AMBIGUOUS
          && standing.result() instanceof Result.Found found) {
        Guard guard = standing.guard();
        PlanNode action = RunStory.culprit(found.run());
        String problem =
            ("does not say which result is safe. If that is %s, it does not watch %s: %s."
                    + " So %2$s could run without the condition being able to stop it")
                .formatted(guard.safe(), action, RunStory.of(found.run()));
        report.accept(
            prover
                .evidence()
                .keep(found.run(), RunStory.about(guard, RULE, problem))
                .with(
                    List.of(
                        new Finding.Remark(
                            action.span(),
                            "this is either its work or its reaction: an action that the condition must"
                                + " guard, or the response to danger")))
                .suggesting(
                    "give it the habit safe_on_success if its SUCCESS lets work go on, or else"
                        + " safe_on_failure: in its model's _habits, or in its Java code. For example,"
                        + " a stop button is <Condition ID=\"...\" _habits=\"safe_on_failure\"/>"));
      }
    }
  }
}
