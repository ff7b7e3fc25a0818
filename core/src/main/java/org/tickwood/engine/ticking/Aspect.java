package org.tickwood.engine.ticking;

/**
 * Something that wraps a node: pre- and post-conditions, caches, snapshots, observation. A node
 * pays only for the aspects that the plan gives it.
 */
public interface Aspect {
  /** What {@link #enter} returns to have the node ticked. */
  int PROCEED = 0;

  /** Returns PROCEED, or an outcome that answers for the node, and then no exit follows. */
  default int enter(Context context) {
    return PROCEED;
  }

  /** Returns the outcome to pass on. */
  default int exit(Context context, int outcome) {
    return outcome;
  }

  /** The node is running and is about to be halted. If this makes it idle, that is spared. */
  default void halting(Context context) {}

  default void halted(Context context) {}

  /** About how many bytes of bytecode the JIT inlines for it. */
  default int weight() {
    return 120;
  }

  /** False promises that the node is always ticked, and that its outcome is passed on. */
  default boolean mayAnswer() {
    return true;
  }

  /** Whether {@link #enter} may answer SKIPPED. */
  default boolean maySkip() {
    return false;
  }
}
