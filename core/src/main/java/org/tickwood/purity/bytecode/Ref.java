package org.tickwood.purity.bytecode;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands for all the objects that come from one place. Compared by identity. */
final class Ref {
  enum Origin {
    /** Created by the call under study, which may therefore change it. */
    FRESH,
    /** An input, or reached from one. */
    INPUT,
    /** Anything else. */
    SHARED,
    /** Shared, but an array or collection that is known never to change. */
    FROZEN
  }

  final Origin origin;
  final Class<?> type;

  /** Whether {@link #type} is the object's very class, and not just a bound on it. */
  final boolean exact;

  /** What a message calls it. */
  final String label;

  /** What it is known to hold, by field or by the name that {@code library.txt} gives a part. */
  final Map<Object, Slot> slots = new HashMap<>();

  /** Its code, if it is a lambda. The captured values are in the slots 0, 1 and so on. */
  @Nullable Lambda lambda;

  /** The real object, if there is exactly one and it is at hand. */
  LiveObjects.@Nullable Found found;

  Ref(Origin origin, Class<?> type, boolean exact, String label) {
    this.origin = origin;
    this.type = type;
    this.exact = exact;
    this.label = label;
  }

  boolean isFresh() {
    return origin == Origin.FRESH;
  }
}
