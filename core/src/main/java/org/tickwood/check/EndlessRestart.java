package org.tickwood.check;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds a long action that a reactive node restarts in front of another. */
public final class EndlessRestart {
  public static final RuleInfo RULE =
      new RuleInfo(
          "endless-restart",
          "Two long-running actions follow each other under a reactive node. One tick"
              + " after the first has finished, it starts again and halts the second, so the"
              + " second never finishes.");

  private EndlessRestart() {}

  static void check(Prover prover, Consumer<Finding> report) {
    Plan plan = prover.plan();
    BitSet longs = new BitSet();
    plan.nodes().forEach(node -> longs.set(node.uid(), node.has(Habit.LONG)));
    for (PlanNode parent : plan.nodes()) {
      PlanNode ahead = null;
      for (PlanNode child : parent.children()) {
        int action = longs.nextSetBit(child.uid());
        if (action < 0 || action > child.lastUid()) {
          continue;
        }
        if (ahead != null && isAlwaysHalted(child, ahead, prover.typicalFacts())) {
          report.accept(
              finding(parent, plan.node(longs.nextSetBit(ahead.uid())), plan.node(action)));
          break;
        }
        ahead = child;
      }
    }
  }

  private static boolean isAlwaysHalted(PlanNode child, PlanNode by, Facts facts) {
    return facts.isEverTicked(child)
        && facts.canGive(child, Status.RUNNING)
        && !facts.isEverResumed(child)
        && facts.haltedByRunning(by).contains(child);
  }

  private static Finding finding(PlanNode parent, PlanNode first, PlanNode second) {
    return RULE.at(
            first.span(),
            Grade.WARNING,
            parent
                + " restarts "
                + first
                + " each time it has finished. That halts "
                + second
                + " after one tick, so it never gets to finish")
        .with(
            List.of(
                new Finding.Remark(
                    second.span(), "this action is halted and restarted again and again")))
        .suggesting(
            "leave only the conditions directly under the reactive node, and wrap the"
                + " actions in a plain Sequence or Fallback");
  }
}
