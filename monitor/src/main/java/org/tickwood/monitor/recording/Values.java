package org.tickwood.monitor.recording;

import java.util.function.BiConsumer;
import org.tickwood.Instance;
import org.tickwood.plan.Key;
import org.tickwood.plan.Scope;
import org.tickwood.plan.ValueType;

/** Entries as traces and monitors show them. */
public final class Values {
  private static final int LONGEST = 1000;

  private Values() {}

  /** Hands on every entry that an instance has now. */
  public static void forEachEntry(Instance instance, BiConsumer<Key, Object> action) {
    for (Scope scope : instance.program().plan().scopes()) {
      instance.entries(scope).forEach((name, value) -> action.accept(scope.resolve(name), value));
    }
  }

  /**
   * An entry's value as a Boolean, a Long, a Double or a String. An object is printed at once,
   * since it may change later and may not be safe to read from another thread.
   */
  public static Object shown(Object value) {
    if (value instanceof Double || value instanceof Long || value instanceof Boolean) {
      return value;
    }
    if (value instanceof Integer
        || value instanceof Float
        || value instanceof Short
        || value instanceof Byte) {
      return ValueType.toStored(value);
    }
    try {
      return shortened(String.valueOf(value.toString()));
    } catch (Throwable e) {
      // Objects that print each other overflow the stack, which must not end the recording.
      return "<" + value.getClass().getName() + ": toString threw " + e.getClass().getName() + ">";
    }
  }

  /** At most 1,000 characters of a text, and an ellipsis if there were more. */
  public static String shortened(String text) {
    return text.length() <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(LONGEST + 1, -1)) + "…";
  }
}
