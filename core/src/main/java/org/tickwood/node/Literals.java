package org.tickwood.node;

import java.util.Optional;
import java.util.OptionalDouble;

/** The values that one use of a node has in its tree file, for {@link RuleSetup#checkLiterals}. */
public interface Literals {
  int childCount();

  /** The number on a port, or its default. Empty if the port reads a key or has no value. */
  OptionalDouble number(String port);

  /** The same for a literal of any type, as it is written. */
  Optional<String> text(String port);

  boolean readsKey(String port);

  /**
   * Refuses the tree, with an error at that port.
   *
   * @param problem a clause that follows the port's name, such as "must be from 0 to 1"
   */
  void refuse(String port, String problem);
}
