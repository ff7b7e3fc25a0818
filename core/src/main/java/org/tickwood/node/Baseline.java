package org.tickwood.node;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The value that an input had when a rule last took it, for asking "has it changed since?" or "how
 * far has it moved?". It outlasts finishes and halts.
 *
 * <p>The rule never sees the values, only yes or no. So the prover keeps no value and calls no
 * {@link Question}: it follows both answers, each time that one is asked.
 *
 * <p>An object is kept by reference, so a change made inside it is not seen. Store a new one.
 */
public interface Baseline<T> {
  /** Compares the two values. It may read other inputs, and must change nothing. */
  @FunctionalInterface
  interface Question<T> {
    /**
     * Answers for one moment.
     *
     * @param then null if the input had no value, and before the first {@link #take}
     * @param nanosSince the time since {@code then} was taken; 0 before that
     */
    boolean isTrue(View view, @Nullable T then, @Nullable T now, long nanosSince);
  }

  /** Makes the input's present value the baseline. */
  void take(Tick tick);

  boolean ask(Tick tick, Question<T> question);

  /** Whether the input's value differs from the baseline. Writing an equal one is no change. */
  default boolean hasChanged(Tick tick) {
    return ask(tick, (view, then, now, nanosSince) -> !Objects.deepEquals(then, now));
  }
}
