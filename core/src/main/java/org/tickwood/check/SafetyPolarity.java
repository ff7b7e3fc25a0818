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
          "A safety or live condition does not say which of its results is the safe one, and that"
              + " matters: with one of them the tree is safe, and with the other it is not.");

  private SafetyPolarity() {}

  static void check(Prover prover, Consumer<Finding> report) {
    for (Standing standing : prover.guards().standings()) {
      if (standing.verdict() == Standing.Verdict.AMBIGUOUS
          && standing.result() instanceof Result.Found found) {
        Guard guard = standing.guard();
        PlanNode action = RunStory.culprit(found.run());
        String problem =
            "does not say which result is safe. If that is %s, it does not watch %s: %s"
                .formatted(guard.safe(), action, RunStory.of(found.run()));
        report.accept(
            RunStory.about(guard, RULE, problem)
                .with(
                    List.of(
                        new Finding.Remark(
                            action.span(), "this is either its work or its reaction")))
                .suggesting(
                    "give it the habit safe_on_success if its SUCCESS lets work go on, or else"
                        + " safe_on_failure: in its model's _habits, or in its Java code"));
      }
    }
  }
}
