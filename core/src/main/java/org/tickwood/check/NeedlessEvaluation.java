package org.tickwood.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.analysis.ConditionSchedule;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Question;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds conditions that are asked although their answer is already known. */
public final class NeedlessEvaluation {
  public static final RuleInfo RULE =
      new RuleInfo(
          "needless-evaluation",
          "A condition is evaluated although its result is already known. Either it is"
              + " evaluated twice in a row, or it is evaluated in every tick although it is"
              + " declared `invariant` (it stays SUCCESS once it has succeeded) or `pure` (it"
              + " depends only on its ports).");

  private NeedlessEvaluation() {}

  static void check(Prover prover, Consumer<Finding> report) {
    ConditionSchedule asking = new ConditionSchedule(prover);
    for (PlanNode node : prover.plan().nodes()) {
      if (ConditionSchedule.isOrdered(node) && node.has(Habit.INSTANT) && !node.has(Habit.GATES)) {
        findRepeats(node, report);
      }
      Kind kind = node.evaluation().kind();
      if (Kind.UNSPECIFIED.isStricterThan(kind) && Reuse.declares(node, kind)) {
        Finding finding = judge(node, asking, prover.mode());
        if (finding != null) {
          report.accept(finding);
        }
      }
    }
  }

  private static @Nullable Finding judge(PlanNode node, ConditionSchedule asking, Mode mode) {
    PlanNode repeater = asking.repeater(node);
    if (repeater == null || !Reuse.isKept(node)) {
      return null;
    }
    String asked =
        node
            + " is declared "
            + node.evaluation().kind()
            + " ("
            + meaning(node.evaluation().kind())
            + "), yet "
            + repeater
            + " evaluates it in every tick";
    PlanNode until = Reuse.invariantUntil(node);
    if (until != null && repeater.has(Habit.ADVANCES_ON_FAILURE)) {
      // The later children run on its FAILURE, which may end at any time.
      return null;
    }
    if (mode == Mode.COMPAT) {
      return until == null
          ? RULE.at(node.span(), Grade.NOTE, asked)
              .suggesting(
                  "BehaviorTree.CPP does not cache results, so have the condition's own code"
                      + " keep its last one")
          : RULE.at(node.span(), Grade.WARNING, asked)
              .suggesting(
                  "move it into a Sequence around "
                      + repeater
                      + "; 'tickwood optimize' does that for leading conditions");
    }
    return until == null || asking.mayRun(until) || Reuse.isCached(node)
        ? null
        : RULE.at(
                node.span(),
                Grade.WARNING,
                asked
                    + ". Its result is kept only while "
                    + until
                    + " is RUNNING, and that node finishes in every tick")
            .suggesting(
                "nothing under "
                    + until
                    + " returns RUNNING, so it does not need to be a reactive node");
  }

  private static String meaning(Kind kind) {
    return kind == Kind.PURE ? "it depends only on its ports" : "once it succeeds, it stays so";
  }

  /** Within a row of conditions nothing can change, so a second asking learns nothing. */
  private static void findRepeats(PlanNode parent, Consumer<Finding> report) {
    Map<List<Object>, PlanNode> row = new HashMap<>();
    for (PlanNode child : parent.children()) {
      if (!isPlainCondition(child)) {
        row = row.isEmpty() ? row : new HashMap<>();
        continue;
      }
      PlanNode earlier = row.putIfAbsent(Question.of(child), child);
      if (earlier != null && earlier.name().equals(child.name())) {
        report.accept(
            RULE.at(
                    child.span(),
                    Grade.NOTE,
                    child + " was just evaluated with the same ports, and no action has run since")
                .with(List.of(new Finding.Remark(earlier.span(), "first evaluated here")))
                .suggesting("remove one of the two, or check its ports"));
      }
    }
  }

  private static boolean isPlainCondition(PlanNode node) {
    return node.model().category() == Category.CONDITION
        && node.hooks().isEmpty()
        && node.model().effects() == null
        && !node.has(Habit.REMEMBERS)
        && !Reuse.isKept(node)
        && !Reuse.isAsync(node);
  }
}
