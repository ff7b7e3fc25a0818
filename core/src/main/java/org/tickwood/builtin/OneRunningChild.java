package org.tickwood.builtin;

import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.wiring.Fault;

/**
 * A reactive control of the versions that allow only one of its children ever to give RUNNING.
 *
 * @param running the child that did so first, plus one
 */
record OneRunningChild(Ordered order, Cell running) implements Rule {
  static OneRunningChild of(RuleSetup setup, Status advancesOn, BtcppVersion version) {
    return new OneRunningChild(
        Ordered.reactive(setup, advancesOn),
        version.has(Quirk.RUNNING_CHILD_IS_NEVER_FORGOTTEN) ? setup.memory() : setup.progress());
  }

  @Override
  public int resume(Tick tick, int last) {
    return order.resume(tick, last);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.RUNNING && running.get(tick) != child + 1) {
      if (running.get(tick) != 0) {
        throw new Fault(
            "children %d and %d have both given RUNNING, which BehaviorTree.CPP allows only from 4.6 on"
                .formatted(running.get(tick), child + 1));
      }
      running.set(tick, child + 1);
    }
    return order.after(tick, child, status);
  }
}
