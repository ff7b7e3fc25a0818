package org.tickwood.node;

/** An output port of any type. */
public interface Output<T> {
  /** Does nothing if the tree does not wire the port to a key. */
  void set(Tick tick, T value);
}
