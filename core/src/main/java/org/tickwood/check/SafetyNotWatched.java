package org.tickwood.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.analysis.RunStory;
import org.tickwood.analysis.SafetyFix;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Result;
import org.tickwood.prove.Run;
import org.tickwood.prove.Standing;
import org.tickwood.source.Finding;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;

/** Finds safety and live conditions that cannot stop the work which they guard. */
public final class SafetyNotWatched {
  public static final RuleInfo RULE =
      new RuleInfo(
          "safety-not-watched",
          "A safety or live condition cannot stop an action that it is meant to guard."
              + " In some run, the action is ticked or left RUNNING in a tick in which the"
              + " condition has not returned its safe result, the one that lets actions go"
              + " on. A condition that leads to no action at all is reported too.");

  /** Each fix that is tried plans the tree again. */
  private static final int MOST_FIXES = 8;

  private SafetyNotWatched() {}

  static void check(Prover prover, Consumer<Finding> report) {
    prover.guards().faults().forEach(report);
    Set<Span> reported = new HashSet<>();
    for (Standing standing : prover.guards().standings()) {
      Guard guard = standing.guard();
      if (standing.verdict() == Standing.Verdict.POINTLESS) {
        report.accept(pointless(guard));
      } else if (standing.verdict() == Standing.Verdict.NOT_WATCHED
          && standing.result() instanceof Result.Found found
          && reported.add(guard.use().span())) {
        Finding finding = prover.evidence().keep(found.run(), unwatched(guard, found.run()));
        report.accept(
            reported.size() <= MOST_FIXES ? SafetyFix.addTo(finding, prover, guard) : finding);
      }
    }
  }

  private static Finding unwatched(Guard guard, Run run) {
    PlanNode action = RunStory.culprit(run);
    String reading = guard.isDeclared() ? "" : ", taking " + guard.safe() + " as its safe result";
    return RunStory.about(
            guard,
            RULE,
            "does not watch "
                + action
                + reading
                + ": "
                + RunStory.of(run)
                + ". So "
                + action
                + " can run although "
                + guard.use()
                + " has not just returned its safe result, "
                + guard.safe())
        .with(
            List.of(
                new Finding.Remark(
                    action.span(), "this runs without the safe answer from the condition")))
        .suggesting(
            "ask the condition ahead of "
                + action
                + " in a ReactiveSequence or ReactiveFallback, where nothing can answer in its place;"
                + " if it is not meant to guard that, name what it does guard in _guards");
  }

  private static Finding pointless(Guard guard) {
    return RunStory.about(
            guard, RULE, "guards nothing, since neither of its results leads to an action")
        .suggesting(
            "put it ahead of its work in a ReactiveSequence, or write _guards=\"\" if that"
                + " is meant. Its work is the actions that may run only while it reports that"
                + " all is safe");
  }
}
