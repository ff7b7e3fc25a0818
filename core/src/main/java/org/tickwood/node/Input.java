package org.tickwood.node;

import org.jspecify.annotations.Nullable;

/** An input port of any type. */
public interface Input<T> extends InputPort {
  /** The value. If there is none, the tick fails and names the port and its key. */
  T get(View view);

  /** The value, or null if there is none. */
  @Nullable T orNull(View view);

  default T orElse(View view, T fallback) {
    T value = orNull(view);
    return value == null ? fallback : value;
  }
}
