package org.tickwood.node;

import org.tickwood.model.Status;

/**
 * The logic of a control or decorator. It does not tick its children itself: each method returns a
 * {@link Move}, which says which child the engine should tick next, or which status the node
 * returns.
 *
 * <p>A rule that does not override {@link #resume} starts again from its first child in every tick,
 * even while a later child is running. The test kit's {@code RuleCheck} finds that mistake.
 *
 * <p>One rule serves every instance and thread, so its state lives in the {@link Cell}s that it
 * declared. Write it as a record, and the JIT folds it away. When the node finishes or is halted,
 * the engine resets its children, first to last, and clears its progress.
 */
public interface Rule {
  /** The first move of a tick in which the node was not running. */
  default int start(Tick tick) {
    return 0;
  }

  /**
   * The first move of a tick in which the node was running.
   *
   * <p><b>By default the node starts over:</b> this calls {@link #start}, so the first child is
   * ticked again in every tick, as under a ReactiveSequence. To go on with the running child, as a
   * Sequence does, override this to {@code return last}.
   *
   * @param last the child that was ticked last before the node gave RUNNING; -1 if that tick ticked
   *     none
   */
  default int resume(Tick tick, int last) {
    return start(tick);
  }

  /** The move after a child has answered. */
  int after(Tick tick, int child, Status status);

  /**
   * The node is being halted: it was running, or an error has cut its tick short. So every {@link
   * #start} is followed by exactly one result other than RUNNING, or by one call of this. Its
   * children have not been reset yet.
   *
   * @param last the child that was ticked last; -1 if there is none, or if the rule itself threw in
   *     its first tick
   */
  default void halted(Tick tick, int last) {}

  /** One of the node's timers is due. This comes before the tick that follows the deadline. */
  default void expired(Tick tick) {}

  /**
   * True promises that {@code start}, {@code resume} and {@code after} depend on their other
   * arguments alone. The engine then asks for each move once, at load, and keeps the answers.
   */
  default boolean ignoresTick() {
    return false;
  }
}
