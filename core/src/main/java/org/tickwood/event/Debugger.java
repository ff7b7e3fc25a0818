package org.tickwood.event;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/**
 * An observer that can also block a tick, and force a node's result. Only SUCCESS and FAILURE can
 * be forced; a node that is running is halted first. Null leaves the node alone.
 */
public interface Debugger extends Observer {
  /** Called after {@link #entered}. A forced result takes the place of the node's tick. */
  @Nullable Status before(PlanNode node);

  /** Called before {@link #returned}. */
  @Nullable Status after(PlanNode node, Status status);
}
