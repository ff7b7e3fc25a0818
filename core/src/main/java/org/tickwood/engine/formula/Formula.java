package org.tickwood.engine.formula;

import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;

/**
 * A compiled part of a script. {@link #value} is its meaning.
 *
 * <p>The {@code peek} methods are the quick way to the same answer. They never throw, assign or
 * allocate: when anything is out of the ordinary they give up, and the caller asks for the value.
 * For numbers giving up is NaN, which arithmetic passes on by itself, so a whole formula needs one
 * test and not one for each operand.
 */
public interface Formula {
  int FALSE = 0;
  int TRUE = 1;

  /** A bit of its own, so that it survives {@code |}. */
  int UNKNOWN = 2;

  /** A Long, a Double, a String or a user's object. */
  Object value(Blackboard board);

  default double peek(Blackboard board) {
    return Double.NaN;
  }

  default @Nullable String peekText(Blackboard board) {
    return null;
  }

  /** Whether a number that {@link #peek} gives may stand for an integer, and not for a real. */
  default boolean mayPeekInteger() {
    return true;
  }

  /** FALSE, TRUE, or anything with the UNKNOWN bit. */
  default int peekTruth(Blackboard board) {
    double number = peek(board);
    return number == 0 ? FALSE : number == 1 ? TRUE : UNKNOWN;
  }

  default boolean truth(Blackboard board) {
    int truth = peekTruth(board);
    return truth < UNKNOWN ? truth == TRUE : ScriptValues.truth(value(board));
  }

  default void run(Blackboard board) {
    value(board);
  }

  /** An operator whose result is a real or a large integer, so that anything but 0 is true. */
  interface Real extends Formula {
    @Override
    default boolean mayPeekInteger() {
      return false;
    }

    @Override
    default int peekTruth(Blackboard board) {
      double number = peek(board);
      return Double.isNaN(number) ? UNKNOWN : number == 0 ? FALSE : TRUE;
    }
  }

  /** An operator whose result is 1.0 or 0.0. */
  interface Truth extends Formula {
    @Override
    int peekTruth(Blackboard board);

    @Override
    default double peek(Blackboard board) {
      int truth = peekTruth(board);
      return truth < UNKNOWN ? truth : Double.NaN;
    }
  }
}
