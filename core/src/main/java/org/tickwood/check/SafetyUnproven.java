package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.RunStory;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Result;
import org.tickwood.prove.Standing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Attribute;

/** Finds conditions that the prover can show neither to watch their work, nor not to. */
public final class SafetyUnproven {
  public static final RuleInfo RULE =
      new RuleInfo(
          "safety-unproven",
          "Tickwood cannot prove that a safety or live condition can always stop the"
              + " actions that it guards. Either it does not know how a control node between"
              + " them behaves, or the tree has too many states to try. To accept the tree"
              + " without a proof, write `_unproven=\"your reason\"` on the condition.");

  private static final String WAY_OUT =
      "; or accept the doubt with _unproven=\"your reason\" on the condition";

  private SafetyUnproven() {}

  static void check(Prover prover, Consumer<Finding> report) {
    for (Standing standing : prover.guards().standings()) {
      Attribute excuse = standing.guard().stated(Attributes.UNPROVEN);
      if (excuse != null && excuse.value().isBlank()) {
        report.accept(
            PlanRules.BAD_ATTRIBUTE
                .at(excuse.span(), Grade.REFUSED, "_unproven gives no reason")
                .suggesting("say why the work is watched all the same, or remove it"));
      } else if (excuse == null
          && standing.verdict() == Standing.Verdict.UNPROVEN
          && standing.result() instanceof Result.Undecided doubt) {
        report.accept(finding(prover, standing.guard(), doubt));
      }
    }
  }

  private static Finding finding(Prover prover, Guard guard, Result.Undecided doubt) {
    PlanNode unknown = doubt.node();
    Finding finding =
        RunStory.about(
            guard,
            RULE,
            "is not proved to watch its work, since "
                + prover.explain(doubt)
                + ". The actions that it guards might go on while it reports danger");
    if (unknown == null) {
      return finding.suggesting("ask it right ahead of its work, in a ReactiveSequence" + WAY_OUT);
    }
    String mend =
        unknown.origin() == PlanNode.Origin.JAVA
            ? "make that node's Java code analyzable: have its rule use only its ports,"
                + " cells and timers"
            : "describe how that node behaves: give its model habits, such as"
                + " _habits=\"passes_result;resumes;instant\"";
    return finding
        .with(List.of(new Finding.Remark(unknown.span(), "this may do anything with its children")))
        .suggesting("ask the condition above " + unknown + "; or " + mend + WAY_OUT);
  }
}
