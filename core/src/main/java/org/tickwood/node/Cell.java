package org.tickwood.node;

/** One number of a control's or decorator's state. Each instance has its own value. */
public interface Cell {
  long get(Tick tick);

  void set(Tick tick, long value);

  /** Adds one, and returns the new value. */
  default long increment(Tick tick) {
    long next = get(tick) + 1;
    set(tick, next);
    return next;
  }
}
