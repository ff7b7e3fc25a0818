package org.tickwood.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** Runs the rules about shared keys on every Parallel of a plan. They share one index. */
public final class ParallelChecks {
  static final Check CHECK = ParallelChecks::checkAll;

  private final Mode mode;
  private final KeyIndex index;
  private final Consumer<Finding> report;
  private final ParallelConflicts conflicts;
  private final SharedObjects objects;
  private final Merges merges;
  private final UncheckedSharing unchecked;

  private ParallelChecks(Plan plan, Mode mode, KeyIndex index, Consumer<Finding> report) {
    this.mode = mode;
    this.index = index;
    this.report = report;
    conflicts = new ParallelConflicts(mode, index, report);
    objects = new SharedObjects(index, report);
    merges = new Merges(index, plan.vocabulary(), report);
    unchecked = new UncheckedSharing(index, report);
  }

  /** The findings about one Parallel, at one use of its subtree. */
  public static List<Finding> findings(Plan plan, Mode mode, KeyIndex index, PlanNode parallel) {
    List<Finding> findings = new ArrayList<>();
    new ParallelChecks(plan, mode, index, findings::add).check(parallel);
    return findings;
  }

  private static void checkAll(Plan plan, Mode mode, Consumer<Finding> report) {
    List<PlanNode> parallels =
        plan.nodes().stream().filter(node -> node.has(Habit.PARALLEL)).toList();
    if (!parallels.isEmpty()) {
      parallels.forEach(new ParallelChecks(plan, mode, new KeyIndex(plan), report)::check);
    }
  }

  private void check(PlanNode parallel) {
    if (parallel.isolation().policy() == Isolation.Policy.ORDERED) {
      return;
    }
    for (Sharing sharing : index.sharedUnder(parallel)) {
      conflicts.check(sharing);
      objects.check(sharing);
      if (mode != Mode.COMPAT) {
        LateSafety.check(sharing, report);
      }
      unchecked.check(sharing);
    }
    merges.check(parallel);
    unchecked.check(parallel);
  }
}
