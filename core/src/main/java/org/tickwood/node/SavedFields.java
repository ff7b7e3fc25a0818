package org.tickwood.node;

import org.jspecify.annotations.Nullable;

/**
 * The named values in which an action or a codec saves an object. Reading a value that is missing,
 * or is of another type, refuses the saved file with that cause.
 */
public interface SavedFields {

  SavedFields put(String name, long value);

  SavedFields put(String name, double value);

  SavedFields put(String name, boolean value);

  /** Saves a constant by its name, so its class needs no codec. */
  SavedFields put(String name, @Nullable Enum<?> value);

  /** Saves text, a collection, an array, or an object that has a codec. Null saves nothing. */
  SavedFields put(String name, @Nullable Object value);

  /**
   * Saves a reading of {@link View#nanoTime}. It comes back as a time that is as far from the
   * moment of restoring as it was from the moment of saving, whatever the clock then shows.
   */
  SavedFields putTime(String name, long nanoTime);

  boolean has(String name);

  default int getInt(String name) {
    return get(name, Integer.class);
  }

  default long getLong(String name) {
    return get(name, Long.class);
  }

  default double getDouble(String name) {
    return get(name, Double.class);
  }

  default boolean getBoolean(String name) {
    return get(name, Boolean.class);
  }

  <T> T get(String name, Class<T> type);

  long getTime(String name);
}
