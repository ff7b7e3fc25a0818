package org.tickwood.engine.ticking;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;

/**
 * The context that an agent had before a reload or a restore, for as long as actions in it are
 * stopping. They are asked there, since their ports are bound to it.
 *
 * @param refresh copies the agent's entries from its present context to the earlier one
 */
public record EarlierStops(Context earlier, Consumer<Context> refresh) {

  /** Whether anything that was halted in a context, or in one before it, has yet to stop. */
  public static boolean areLeftIn(Context context) {
    return context.hasStoppingActions() || context.earlierStops() != null;
  }

  /** Asks each action whether it is still stopping, and lets go of the context once none is. */
  void poll(Context present) {
    present.stir();
    refresh.accept(present);
    earlier.keepPaceWith(present);
    EarlierStops older = earlier.earlierStops();
    if (older != null) {
      older.poll(earlier);
    }
    SlowStops.poll(earlier);
    if (!areLeftIn(earlier)) {
      present.setEarlierStops(null);
    }
  }

  /** The first stopping action that another must wait for, since their claims are not apart. */
  public @Nullable PlanNode awaitedBy(PlanNode action, boolean onlyOverdue) {
    SlowStops stops = earlier.machine.stops();
    for (int i = stops.next(earlier, 0); i != SlowStops.NONE; i = stops.next(earlier, i + 1)) {
      if ((!onlyOverdue || stops.isOverdue(earlier, i))
          && !action.hasClaimsApartFrom(stops.action(i))) {
        return stops.action(i);
      }
    }
    EarlierStops older = earlier.earlierStops();
    return older == null ? null : older.awaitedBy(action, onlyOverdue);
  }
}
