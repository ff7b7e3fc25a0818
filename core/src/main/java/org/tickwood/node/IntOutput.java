package org.tickwood.node;

/** An {@code int} output port. Writing it allocates nothing. */
public interface IntOutput {
  /** Does nothing if the tree does not wire the port to a key. */
  void set(Tick tick, int value);
}
