package org.tickwood.prove;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tickwood.plan.PlanNode;

/**
 * Looks for a run in which two holders of one claim are at work together. In compat mode, where
 * every takeover overlaps for a moment, only two that are running when a tick ends count.
 */
final class ClashGoal extends Goal {
  private final Set<PlanNode> holders;

  ClashGoal(List<PlanNode> holders, Detail detail) {
    this.holders = new HashSet<>(holders);
    for (PlanNode holder : holders) {
      detail.show(holder);
      if (!holder.hooks().isEmpty()) {
        detail.open(holder);
      }
    }
  }

  @Override
  boolean trustsHabits() {
    return true;
  }

  @Override
  boolean wantsFewestSteps() {
    return true;
  }

  @Override
  void ticked(Stepper stepper, Part part, boolean wasRunning) {
    if (stepper.prover.keepsPromises() && holders.contains(part.node)) {
      lookBeside(stepper, part, wasRunning ? Run.Deed.GOES_ON : Run.Deed.STARTS);
    }
  }

  @Override
  void tickEnded(Stepper stepper) {
    stepper.running().stream()
        .filter(part -> holders.contains(part.node))
        .findFirst()
        .ifPresent(part -> lookBeside(stepper, part, Run.Deed.IS_LEFT_RUNNING));
  }

  /** The story ends with the two. */
  private void lookBeside(Stepper stepper, Part part, Run.Deed deed) {
    for (Part other : stepper.running()) {
      if (other != part && holders.contains(other.node) && !stepper.hasReached) {
        stepper.trace(trace -> trace.tell(part.node, deed));
        stepper.trace(trace -> trace.conclude(other.node, Run.Deed.IS_STILL_RUNNING));
        stepper.reach();
      }
    }
  }
}
