package org.tickwood.event;

import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;

/**
 * A tick or a halt failed. By the time this is thrown every running node has been halted, so the
 * instance can be ticked again, from the start. Errors met while halting are suppressed in it.
 */
public final class TickException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable PlanNode node;

  public TickException(@Nullable PlanNode node, String problem, @Nullable Throwable cause) {
    super(node == null ? problem : node.span() + ": " + node + ": " + problem, cause);
    this.node = node;
  }

  /** The node at fault; null if a write from the mailbox was. */
  public @Nullable PlanNode node() {
    return node;
  }
}
