package org.tickwood.prove;

import java.util.function.Function;

/**
 * How much work a question may still take. It counts steps and kept words, never time, so that a
 * verdict is the same on every machine and a search cannot fill the heap.
 */
final class Budget {
  /** Ends a search that is past its limit. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exhausted() {
      super(null, null, false, false);
    }
  }

  private long left;

  /** What must stay unspent. */
  private long kept;

  Budget(long work) {
    left = work;
  }

  /** Runs a question on a part of what is left, and takes off what that has spent. */
  <T> T lend(long most, Function<Budget, T> question) {
    Budget part = new Budget(Math.min(left, most));
    left -= part.left;
    T answer = question.apply(part);
    left += part.left;
    return answer;
  }

  boolean isSpent() {
    return left <= 0;
  }

  /** Allows no more than this from now on. */
  void cap(long most) {
    kept = Math.max(kept, left - most);
  }

  void spend(long work) {
    left -= work;
    if (left < kept) {
      throw new Exhausted();
    }
  }
}
