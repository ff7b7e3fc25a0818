package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.RunStory;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Result;
import org.tickwood.prove.Run;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds actions that command one thing and can be at work together. */
public final class ResourceConflict {
  public static final RuleInfo RULE =
      new RuleInfo(
          "resource-conflict",
          "Two actions can control the same resource at once. Both name it in"
              + " `_claims`, as in `_claims=\"wheels\"`, and one of them can be ticked while"
              + " the other is RUNNING.");

  private ResourceConflict() {}

  static void check(Prover prover, Consumer<Finding> report) {
    prover
        .takeovers()
        .holders()
        .forEach(
            (claim, holders) -> {
              Result result = holders.size() > 1 ? prover.searchClash(holders) : new Result.None();
              if (result instanceof Result.Found found) {
                Finding finding = conflict(claim, found.run()).about(claim);
                report.accept(prover.evidence().keep(found.run(), finding));
              } else if (result instanceof Result.Undecided doubt) {
                report.accept(unproven(claim, holders.get(0), prover.explain(doubt)).about(claim));
              }
            });
  }

  private static Finding conflict(String claim, Run run) {
    PlanNode ticked = run.steps().get(run.steps().size() - 2).node();
    PlanNode running = RunStory.culprit(run);
    String mend = "put them in one Sequence or Fallback, or give them separate claims";
    return RULE.at(
            ticked.span(),
            Grade.REFUSED_HARMFUL,
            ("%s and %s both claim '%s', and can be at work together: %s. Two actions that"
                    + " name one resource in _claims must never control it at the same time")
                .formatted(ticked, running, claim, RunStory.of(run)))
        .with(
            List.of(
                new Finding.Remark(
                    running.span(), "this holds the claim then, since it is still RUNNING")))
        .suggesting(
            ticked.has(Habit.LONG)
                ? mend
                : mend
                    + "; only an action with the habit long halts another before it starts. Declare"
                    + " a long-running action with _habits=\"long\" in the <TreeNodesModel>");
  }

  private static Finding unproven(String claim, PlanNode holder, String reason) {
    return RULE.at(
            holder.span(),
            Grade.REFUSED,
            "the actions that claim '" + claim + "' are not proved to take turns, since " + reason)
        .suggesting(
            "put them under controls whose rules or habits are known, or take the claim"
                + " away. A control is known if it is built in, has Java code, or is described"
                + " by _habits in the <TreeNodesModel>");
  }
}
