package org.tickwood.node;

/** A {@code boolean} output port. Writing it allocates nothing. */
public interface BooleanOutput {
  /** Does nothing if the tree does not wire the port to a key. */
  void set(Tick tick, boolean value);
}
