package org.tickwood.node;

/**
 * A point in the past that a condition compares with, to answer "has the goal changed?" or "has a
 * second passed?".
 *
 * <p>The mark is the last earlier tick in which the condition succeeded or, if there is none, the
 * tick in which it was first evaluated. It moves only between ticks, so evaluating the condition
 * twice in one tick gives the same result. It is dropped when the tree is halted.
 */
public interface Mark {
  /**
   * Declares that the input's value at the mark is wanted. Call it beside the port declarations. An
   * input that had no value then is remembered with the first one that the condition meets.
   */
  <T> Input<T> remember(Input<T> input);

  /** The same for a {@code double}. */
  DoubleInput remember(DoubleInput input);

  /** Whether the port's key has been written since the mark, even with an equal value. */
  boolean wasWritten(View view, InputPort input);

  double elapsedSeconds(View view);
}
