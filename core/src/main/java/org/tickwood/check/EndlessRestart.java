package org.tickwood.check;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds a long action that a reactive node restarts in front of another. */
public final class EndlessRestart implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "endless-restart",
          "Under a reactive node, a long action stands ahead of another. In the tick after it has"
              + " finished it starts again and halts the second, which so never ends.");

  EndlessRestart() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    List<PlanNode> suspects =
        plan.nodes().stream()
            .filter(node -> node.has(Habit.REACTIVE) && !node.has(Habit.PIPELINED))
            .toList();
    BitSet longs = new BitSet();
    plan.nodes().stream()
        .filter(node -> node.has(Habit.LONG))
        .forEach(node -> longs.set(node.uid()));
    if (suspects.isEmpty() || longs.cardinality() < 2) {
      return;
    }
    Answers ever = new Answers(plan, Answers.Outlook.EVER);
    Answers atStart = new Answers(plan, Answers.Outlook.AT_START);
    for (PlanNode parent : suspects) {
      boolean branches = parent.has(Habit.BRANCHES);
      int moves = branches ? Answers.FINISHED : Answers.advance(parent);
      for (PlanNode child : parent.children()) {
        boolean takesTime =
            !atStart.mayGive(child, moves | Answers.SKIPPED) && ever.mayGive(child, moves);
        if (takesTime && (!branches || child.position() == 0)) {
          int first = longs.nextSetBit(child.uid());
          int second = longs.nextSetBit(child.lastUid() + 1);
          if (first < second && second <= parent.lastUid()) {
            report.accept(finding(parent, plan.node(first), plan.node(second)));
          }
          break;
        }
      }
    }
  }

  private static Finding finding(PlanNode parent, PlanNode first, PlanNode second) {
    return RULE.at(
            first.span(),
            Grade.WARNING,
            parent
                + " starts "
                + first
                + " again whenever it has finished, and that halts "
                + second
                + " after one tick")
        .with(List.of(new Finding.Remark(second.span(), "restarted for ever")))
        .suggesting(
            "keep only the conditions reactive, and put the actions in a Sequence or Fallback"
                + " inside");
  }
}
