package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.Citations;
import org.tickwood.plan.Access;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Says where the search for conflicts could not see. */
public final class UncheckedSharing {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unchecked-sharing",
          "The children of a Parallel may conflict over a key, but the files do not"
              + " show enough to tell. A node has no model to say which of its ports are"
              + " outputs, a subtree is missing, or a key is known only at run time.");

  private final KeyIndex index;
  private final Consumer<Finding> report;

  UncheckedSharing(KeyIndex index, Consumer<Finding> report) {
    this.index = index;
    this.report = report;
  }

  void check(Sharing sharing) {
    List<Sharing.Part> blind =
        sharing.parts().stream().filter(part -> !part.unknown().isEmpty()).toList();
    if (blind.isEmpty() || sharing.isConflict()) {
      return;
    }
    String message =
        ("%d children of %s use '%s', and there may be a conflict: no model says"
                + " whether their ports read or write it")
            .formatted(sharing.parts().size(), sharing.parallel(), sharing.name());
    report.accept(
        new Citations(sharing)
            .add(blind, Sharing.Part::unknown)
            .in(RULE, Grade.NOTE, message)
            .suggesting("pass the file with the <TreeNodesModel> of these nodes to --model"));
  }

  void check(PlanNode parallel) {
    if (parallel.children().size() > 1) {
      checkRunTimeKeys(parallel);
      checkMissingSubtrees(parallel);
    }
  }

  private void checkRunTimeKeys(PlanNode parallel) {
    List<Access> accesses = index.atRunTimeBelow(parallel);
    if (!accesses.isEmpty()) {
      Access first = accesses.get(0);
      note(
          parallel,
          "uses keys whose names are known only at run time. Tickwood's engine checks"
              + " them for conflicts then, and BehaviorTree.CPP does not",
          new Finding.Remark(
              first.span(), first.via() + " of " + first.node() + " is one of them"));
    }
  }

  private void checkMissingSubtrees(PlanNode parallel) {
    PlanNode missing = index.missingSubtreeBelow(parallel);
    if (missing != null) {
      note(
          parallel,
          "uses a subtree that is not defined, whose keys could not be checked",
          new Finding.Remark(missing.span(), missing + " is missing"));
    }
  }

  private void note(PlanNode parallel, String problem, Finding.Remark example) {
    report.accept(
        RULE.at(parallel.span(), Grade.NOTE, parallel + " " + problem).with(List.of(example)));
  }
}
