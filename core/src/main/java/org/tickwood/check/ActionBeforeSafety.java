package org.tickwood.check;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.analysis.RunStory;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Standing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds long actions that keep a reactive node from reaching a safety condition. */
public final class ActionBeforeSafety {
  public static final RuleInfo RULE =
      new RuleInfo(
          "action-before-safety",
          "A long-running action comes before a safety condition under the same"
              + " reactive node. While that action is RUNNING the condition is not ticked, so"
              + " it cannot stop the action.");

  private ActionBeforeSafety() {}

  static void check(Prover prover, Consumer<Finding> report) {
    BitSet longs = new BitSet();
    prover.plan().nodes().forEach(node -> longs.set(node.uid(), node.has(Habit.LONG)));
    for (Standing standing : longs.isEmpty() ? List.<Standing>of() : prover.guards().standings()) {
      Guard guard = standing.guard();
      if (standing.verdict() == Standing.Verdict.WATCHED
          && guard.use().evaluation().kind() == Kind.SAFETY
          && !guard.work().isEmpty()) {
        PlanNode action = actionAhead(prover, guard, longs);
        if (action != null) {
          report.accept(
              RunStory.about(
                      guard,
                      RULE,
                      "is not ticked while "
                          + action
                          + " is RUNNING, because that action comes before it")
                  .graded(Grade.WARNING)
                  .with(
                      List.of(
                          new Finding.Remark(
                              action.span(), "the condition cannot stop this action")))
                  .suggesting(
                      "if the condition must be able to stop the action, move it in front of the"
                          + " action"));
        }
      }
    }
  }

  private static @Nullable PlanNode actionAhead(Prover prover, Guard guard, BitSet longs) {
    PlanNode top = guard.top();
    for (PlanNode child = guard.asker();
        !child.equals(top);
        child = Objects.requireNonNull(child.parent())) {
      PlanNode parent = Objects.requireNonNull(child.parent());
      for (int uid = longs.nextSetBit(parent.uid());
          uid >= 0 && uid < child.uid() && prover.facts().startsOver(parent);
          uid = longs.nextSetBit(uid + 1)) {
        PlanNode action = prover.plan().node(uid);
        if (!prover.facts().goesOnWhileRunning(KeyIndex.childAbove(parent, action))
            && !prover.guards().concerns(guard.use(), action)) {
          return action;
        }
      }
    }
    return null;
  }
}
