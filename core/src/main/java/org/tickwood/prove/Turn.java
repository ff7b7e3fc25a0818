package org.tickwood.prove;

/**
 * The occasion on which a rule is asked for a move.
 *
 * @param child the one that has answered, or that was ticked last; -1 if there is none
 * @param outcome that child's answer as a move, or {@link #START} or {@link #RESUME}
 */
record Turn(int child, int outcome) {
  static final int START = 0;
  static final int RESUME = 1;

  boolean followsChild() {
    return outcome < 0;
  }
}
