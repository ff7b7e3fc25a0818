package org.tickwood.node;

/** A {@code boolean} input port. Reading it allocates nothing. */
public interface BooleanInput extends InputPort {
  /** The value. If there is none, the tick fails and names the port and its key. */
  boolean get(View view);

  default boolean orElse(View view, boolean fallback) {
    return isPresent(view) ? get(view) : fallback;
  }
}
