package org.tickwood.runtime;

/**
 * A compiled part of a script. {@link #value} is its meaning; the other methods give the same
 * without boxing.
 */
public interface Formula {
  /** A Long, a Double, a String or a user's object. */
  Object value(Context context);

  /**
   * True if {@link #number} would lose nothing. It has no side effects, and false is never wrong.
   */
  default boolean isNumber(Context context) {
    return false;
  }

  default double number(Context context) {
    return ScriptValues.number(value(context));
  }

  default boolean truth(Context context) {
    return ScriptValues.truth(value(context));
  }

  default void run(Context context) {
    value(context);
  }

  /** An operator whose result is a real. */
  interface Real extends Formula {
    @Override
    double number(Context context);

    @Override
    default Object value(Context context) {
      return number(context);
    }

    @Override
    default boolean isNumber(Context context) {
      return true;
    }

    @Override
    default boolean truth(Context context) {
      return number(context) != 0;
    }
  }

  /** An operator whose result is 1.0 or 0.0. */
  interface Truth extends Real {
    @Override
    boolean truth(Context context);

    @Override
    default double number(Context context) {
      return truth(context) ? 1 : 0;
    }
  }
}
