package org.tickwood.node;

/**
 * The last earlier tick in which a condition succeeded or, if there is none, the tick in which it
 * was first asked. The mark moves only between ticks, so asking twice in one tick gives one answer.
 * It is dropped when the tree is halted.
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
