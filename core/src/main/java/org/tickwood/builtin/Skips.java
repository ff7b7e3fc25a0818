package org.tickwood.builtin;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Counts the children that were skipped from the first on, since a control is SKIPPED when all of
 * them were. If some child can never be skipped, it keeps no state.
 */
record Skips(@Nullable Cell cell, int children) {
  static Skips among(RuleSetup setup, Children children, int count) {
    for (int child = 0; child < count; child++) {
      if (!children.canGive(child, Status.SKIPPED)) {
        return new Skips(null, count);
      }
    }
    return new Skips(setup.progress(), count);
  }

  boolean isStateless() {
    return cell == null;
  }

  void restart(Tick tick) {
    if (cell != null) {
      cell.set(tick, 0);
    }
  }

  /** Counts the status, and says whether every child has now been skipped. */
  boolean completedBy(Tick tick, int child, Status status) {
    if (cell == null) {
      return false;
    }
    int skipped = status == Status.SKIPPED && cell.get(tick) == child ? child + 1 : 0;
    cell.set(tick, skipped);
    return skipped == children;
  }
}
