package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.KeyIndex;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Sharing;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** Runs the rules about shared keys on every Parallel of a plan. They share one index. */
final class Parallels implements Check {
  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    List<PlanNode> parallels =
        plan.nodes().stream()
            .filter(node -> node.has(Habit.PARALLEL))
            .filter(node -> node.isolation().policy() != Isolation.Policy.ORDERED)
            .toList();
    if (parallels.isEmpty()) {
      return;
    }
    KeyIndex index = new KeyIndex(plan);
    ParallelConflicts conflicts = new ParallelConflicts(index, report);
    SharedObjects objects = new SharedObjects(index, report);
    Merges merges = new Merges(index, plan.vocabulary(), report);
    UncheckedSharing unchecked = new UncheckedSharing(index, report);
    for (PlanNode parallel : parallels) {
      for (Sharing sharing : index.sharedUnder(parallel)) {
        conflicts.check(sharing);
        objects.check(sharing);
        LateSafety.check(sharing, report);
        unchecked.check(sharing);
      }
      merges.check(parallel);
      unchecked.checkRunTimeKeys(parallel);
    }
    unchecked.checkMissingSubtrees(plan);
  }
}
