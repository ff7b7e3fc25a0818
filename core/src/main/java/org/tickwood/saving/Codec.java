package org.tickwood.saving;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.tickwood.engine.state.Fields;

/**
 * How objects of one class become named values, and come back.
 *
 * @param name stands for the class in a file
 */
record Codec(
    String name, Class<?> type, BiConsumer<Object, Fields> save, Function<Fields, ?> restore) {

  static <T> Codec of(
      String name,
      Class<T> type,
      BiConsumer<? super T, ? super Fields> save,
      Function<? super Fields, ?> restore) {
    return new Codec(
        name, type, (value, out) -> save.accept(type.cast(value), out), restore::apply);
  }
}
