package org.tickwood.node;

/** A {@code double} output port. Writing it allocates nothing. */
public interface DoubleOutput {
  /** Does nothing if the tree does not wire the port to a key. */
  void set(Tick tick, double value);
}
