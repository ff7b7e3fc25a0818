package org.tickwood.node;

import org.tickwood.model.Status;

/**
 * Work that spans ticks. Each agent has its own object for each node, so fields hold its state.
 *
 * <p>Every call of {@link #start} is followed by exactly one finish (SUCCESS or FAILURE from either
 * hook) or one call of {@link #halted}.
 */
public interface LongAction {
  /** What {@link #waitNanos} gives for a wait that no time ends. */
  long UNTIL_WOKEN = Long.MAX_VALUE;

  /** The node is ticked while it is not running. Returns RUNNING, SUCCESS or FAILURE. */
  Status start(Tick tick);

  /** The node is ticked again after giving RUNNING. */
  Status running(Tick tick);

  /**
   * For how long this action only waits: until then {@link #running} would give RUNNING and do
   * nothing else, unless its {@link Tick#waker} runs or an entry is written. A runner or a crowd
   * may then leave ticks out. With 0, the default, the action keeps its instance awake.
   *
   * <p>It is asked after a hook has given RUNNING. It does not hold calls back: while something
   * else keeps the instance awake, {@code running} is called in each tick.
   */
  default long waitNanos(View view) {
    return 0;
  }

  /** The work must stop: it was preempted, or a hook of this or another node threw. */
  default void halted(Tick tick) {}

  /**
   * Whether the work that was halted has yet to come to rest. It is asked right after {@link
   * #halted}, and then at the start of each tick until it gives false. Meanwhile the actions that
   * take over wait. To have it asked sooner, run the {@link Tick#waker} that an earlier hook has
   * kept.
   *
   * <p>An action that does not wait, such as the reaction to a safety condition, may be started
   * again while it is stopping. That ends the asking. If this throws, the error is logged, and the
   * action counts as still stopping.
   */
  default boolean isStopping(View view) {
    return false;
  }
}
