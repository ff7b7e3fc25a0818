package org.tickwood.prove;

import java.util.Arrays;

/** The cells of a search that are not 0, in order. Most of a tree is idle, so they are few. */
final class State {
  /** Each cell's number, followed by its value. */
  private long[] pairs = new long[32];

  private int length;

  long get(int cell) {
    int at = 2 * indexFrom(cell);
    return at < length && pairs[at] == cell ? pairs[at + 1] : 0;
  }

  void set(int cell, long value) {
    int at = 2 * indexFrom(cell);
    boolean isHeld = at < length && pairs[at] == cell;
    if (isHeld && value != 0) {
      pairs[at + 1] = value;
    } else if (isHeld) {
      System.arraycopy(pairs, at + 2, pairs, at, length - at - 2);
      length -= 2;
    } else if (value != 0) {
      pairs = length < pairs.length ? pairs : Arrays.copyOf(pairs, 2 * length);
      System.arraycopy(pairs, at, pairs, at + 2, length - at);
      pairs[at] = cell;
      pairs[at + 1] = value;
      length += 2;
    }
  }

  /** The first cell from this one on that is not 0; {@code Integer.MAX_VALUE} if there is none. */
  int next(int cell) {
    int at = 2 * indexFrom(cell);
    return at < length ? (int) pairs[at] : Integer.MAX_VALUE;
  }

  private int indexFrom(int cell) {
    int low = 0;
    int high = length / 2;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (pairs[2 * middle] < cell) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  long[] save() {
    return Arrays.copyOf(pairs, length);
  }

  void load(long[] saved) {
    pairs = saved.length <= pairs.length ? pairs : new long[2 * saved.length];
    System.arraycopy(saved, 0, pairs, 0, saved.length);
    length = saved.length;
  }

  boolean matches(long[] saved) {
    return Arrays.equals(pairs, 0, length, saved, 0, saved.length);
  }

  int hash() {
    long hash = 0;
    for (int i = 0; i < length; i++) {
      hash = (hash + pairs[i]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return (int) (hash ^ hash >>> 32);
  }
}
