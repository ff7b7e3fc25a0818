package org.tickwood.node;

/** A {@code double} input port. Reading it allocates nothing. */
public interface DoubleInput extends InputPort {
  /** The value. If there is none, the tick fails and names the port and its key. */
  double get(View view);

  default double orElse(View view, double fallback) {
    return isPresent(view) ? get(view) : fallback;
  }
}
