package org.tickwood.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/**
 * Finds the ancestor that may give RUNNING while it neither ticks nor halts a running child. Work
 * below that goes on, and no condition there is asked.
 */
final class Stalls {
  /** Unless {@code certain}, the habits only fail to rule it out. */
  record Stall(PlanNode by, boolean certain) {}

  private final Plan plan;
  private final Answers ever;
  private final Map<PlanNode, Optional<Stall>> known = new HashMap<>();

  Stalls(Plan plan, Answers ever) {
    this.plan = plan;
    this.ever = ever;
  }

  /** The nearest certain one, or else the nearest doubtful one. */
  Optional<Stall> above(PlanNode node) {
    PlanNode parent = node.parent();
    if (parent == null) {
      return Optional.empty();
    }
    Optional<Stall> found = known.get(node);
    if (found == null) {
      Optional<Stall> own = Optional.ofNullable(by(parent, node));
      Optional<Stall> outer = above(parent);
      found =
          own.filter(Stall::certain)
              .or(() -> outer.filter(Stall::certain))
              .or(() -> own)
              .or(() -> outer);
      known.put(node, found);
    }
    return found;
  }

  private @Nullable Stall by(PlanNode parent, PlanNode child) {
    if (parent.has(Habit.BRANCHES) && parent.has(Habit.REACTIVE)) {
      PlanNode test = parent.children().get(0);
      return child.equals(test) || !ever.mayGive(test, Answers.RUNNING)
          ? null
          : new Stall(parent, plan.subtree(test).stream().anyMatch(Stalls::isKnownToRun));
    }
    boolean attends =
        parent.has(Habit.RESUMES)
            || parent.has(Habit.REACTIVE)
            || parent.has(Habit.PARALLEL)
            || parent.has(Habit.PIPELINED)
            || (parent.has(Habit.INSTANT) && parent.children().size() == 1);
    return attends ? null : new Stall(parent, false);
  }

  private static boolean isKnownToRun(PlanNode node) {
    if (node.has(Habit.GATES)) {
      return (Answers.ofGate(node) & Answers.RUNNING) != 0;
    }
    boolean waitsByItself =
        !node.children().isEmpty()
            && !node.model().habits().isEmpty()
            && !node.has(Habit.INSTANT)
            && !node.has(Habit.PARALLEL);
    return node.has(Habit.LONG) || waitsByItself;
  }
}
