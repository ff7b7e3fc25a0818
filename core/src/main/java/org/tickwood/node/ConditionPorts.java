package org.tickwood.node;

import org.tickwood.model.Kind;

/** What a condition declares. It has no output ports. */
public interface ConditionPorts extends Declarations {
  /**
   * Declares how the result can change, and so whether it may be cached. A tree may choose a
   * stricter kind with {@code _kind}, but never a looser one.
   */
  void kind(Kind kind);

  /** Keeps the result for as long as the added port {@code cache_ms} says, 1000 by default. */
  void cached();

  /**
   * Asks the engine to remember the last tick in which this condition succeeded. The condition can
   * then compare with the past, and needs no state of its own.
   */
  Mark mark();

  /**
   * Lets this condition have side effects. The checker lists it, and it is never cached, moved or
   * reordered.
   */
  void allowEffects(String reason);
}
