package org.tickwood.node;

/** An input port of one node, wired to a key or to a literal. */
public interface InputPort {
  /** Whether there is a value, and one that converts to the port's type without loss. */
  boolean isPresent(View view);
}
