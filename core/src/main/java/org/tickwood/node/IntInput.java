package org.tickwood.node;

/** An {@code int} input port. Reading it allocates nothing. */
public interface IntInput extends InputPort {
  /** The value. If there is none, the tick fails and names the port and its key. */
  int get(View view);

  default int orElse(View view, int fallback) {
    return isPresent(view) ? get(view) : fallback;
  }
}
