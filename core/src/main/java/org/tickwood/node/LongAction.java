package org.tickwood.node;

import org.tickwood.model.Status;

/**
 * Work that spans ticks. Each agent has its own object for each node, so fields hold its state.
 *
 * <p>Every call of {@link #start} is followed by exactly one finish (SUCCESS or FAILURE from either
 * hook) or one call of {@link #halted}.
 */
public interface LongAction {
  /** The node is ticked while it is not running. Returns RUNNING, SUCCESS or FAILURE. */
  Status start(Tick tick);

  /** The node is ticked again after giving RUNNING. */
  Status running(Tick tick);

  /** The work must stop: it was preempted, or a hook of this or another node threw. */
  default void halted(Tick tick) {}
}
