package org.tickwood.node;

/** A {@code long} input port. Reading it allocates nothing. */
public interface LongInput extends InputPort {
  /** The value. If there is none, the tick fails and names the port and its key. */
  long get(View view);

  default long orElse(View view, long fallback) {
    return isPresent(view) ? get(view) : fallback;
  }
}
