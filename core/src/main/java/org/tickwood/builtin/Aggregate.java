package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.wiring.Wiring;

/** AllOf and AnyOf: an {@link Ordered} over conditions that records which member decided. */
record Aggregate(Ordered order, Cell decision) implements Rule {
  static Aggregate of(Wiring setup, Status advancesOn) {
    setup.habits(Habit.AGGREGATES);
    return new Aggregate(Ordered.resuming(setup, advancesOn), setup.decision());
  }

  @Override
  public int resume(Tick tick, int last) {
    return order.resume(tick, last);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    int move = order.after(tick, child, status);
    if (move < 0) {
      decision.set(tick, status == order.advancesOn() || status == Status.SKIPPED ? 0 : child + 1);
    }
    return move;
  }
}
