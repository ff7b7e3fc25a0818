package org.tickwood.prove;

import java.util.Arrays;

/**
 * Forks ordinary code. A step is run again and again, and each time {@link #choose} gives the next
 * combination of answers, as an odometer would.
 */
final class Choices {
  private int[] taken = new int[8];
  private int[] options = new int[8];
  private int made;
  private int recorded;

  /** One of the numbers from 0 up to {@code count}. */
  int choose(int count) {
    if (count == 1) {
      return 0;
    }
    if (made == recorded) {
      if (recorded == taken.length) {
        taken = Arrays.copyOf(taken, 2 * recorded);
        options = Arrays.copyOf(options, 2 * recorded);
      }
      taken[recorded] = 0;
      options[recorded++] = count;
    }
    return taken[made++];
  }

  /** Moves on to the next combination. After the last it gives false, and starts afresh. */
  boolean advance() {
    made = 0;
    while (recorded > 0 && ++taken[recorded - 1] == options[recorded - 1]) {
      recorded--;
    }
    return recorded > 0;
  }

  /** Has the next run repeat the last one. */
  void repeat() {
    made = 0;
  }

  void clear() {
    made = 0;
    recorded = 0;
  }
}
