package org.tickwood.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;

/**
 * The work that one result of a condition lets start, and whether the condition watches it.
 *
 * @param at the node under which the condition and the work meet
 * @param lapse null if the work is watched
 */
record Guarded(PlanNode at, List<Work.Range> work, Guarded.@Nullable Lapse lapse) {
  /** Why work is not watched. */
  enum Cause {
    RESUMED,
    BESIDE,
    LEFT_OUT,
    OVERRULED,
    IN_VAIN,
    TOO_LATE,
    STALLED,
    UNKNOWN_HABITS
  }

  /** A cause, and the node to blame for it. */
  record Lapse(Cause cause, PlanNode by) {}

  boolean isUnproven() {
    return lapse != null && lapse.cause() == Cause.UNKNOWN_HABITS;
  }
}
