package org.tickwood.purity.bytecode;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/** Stands for all the objects that come from one place. Compared by identity. */
final class Ref {
  enum Origin {
    /** Created by the call under study, which may therefore change it. */
    FRESH,
    /** An input, or reached from one. */
    INPUT,
    /** The agent or a lasting part of it, whose class is checked when an instance is made. */
    AGENT,
    /** Anything else. */
    SHARED
  }

  /** A function, and the interface through which it is called. */
  record Part(Class<?> type, Value functions) {}

  /** A call of a constructor, and the method in which it stands. */
  record Construction(Code code, MethodInsnNode call) {}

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

  /** The functions that it calls, if the library built it from them before the call. */
  @Nullable List<Part> parts;

  /** The call of its constructor, if its class is a user's or a library's and that is known. */
  @Nullable Construction construction;

  /** Whether the field that it comes from may as well hold an object of another class. */
  boolean isOneOfSeveral;

  /** Whether it calls its {@link #parts} once, and keeps the result. */
  boolean isLazy;

  /** Whether it is an array or collection that is known never to change. */
  boolean isFrozen;

  /** Whether it is a {@code LinkedHashMap} that is known not to be reordered by a look-up. */
  boolean isInInsertionOrder;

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
