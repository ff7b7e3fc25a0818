package org.tickwood.node;

import org.tickwood.model.Kind;

/** What a condition declares. It has no output ports. */
public interface ConditionPorts extends Declarations {
  /** How the answer changes. A tree may tighten this with {@code _kind}, but never loosen it. */
  void kind(Kind kind);

  /** Keeps the result for as long as the added port {@code cache_ms} says, 1000 by default. */
  void cached();

  /** Has the engine remember for this condition, so that it needs no state of its own. */
  Mark mark();

  /**
   * Lets this condition have side effects. The checker lists it, and it is never cached, hoisted or
   * reordered.
   */
  void allowEffects(String reason);
}
