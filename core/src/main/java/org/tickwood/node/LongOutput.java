package org.tickwood.node;

/** A {@code long} output port. Writing it allocates nothing. */
public interface LongOutput {
  /** Does nothing if the tree does not wire the port to a key. */
  void set(Tick tick, long value);
}
