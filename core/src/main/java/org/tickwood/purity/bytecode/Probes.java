package org.tickwood.purity.bytecode;

import java.lang.invoke.SerializedLambda;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every look that an analysis took at real objects, and the class that it saw. The analysis learns
 * nothing else from them, so its verdict holds for any condition that shows the same classes.
 */
final class Probes {
  /** The number of the array of objects that a condition starts from. Each look gets the next. */
  static final int ROOTS = 0;

  /** What a look past the last element sees. */
  enum End {
    END
  }

  /** What a look sees in place of a {@code LinkedHashMap} that a look-up does not reorder. */
  private interface InInsertionOrder {}

  /**
   * One look into an object that was seen earlier.
   *
   * @param field null for an element of a list or an array
   * @param index of the element, or of the lambda's captured value in the field; otherwise -1
   * @param map what was seen, if it is a map whose order took a copy to find out
   */
  record Probe(
      int holder,
      @Nullable Field field,
      int index,
      @Nullable Class<?> seen,
      @Nullable WeakReference<Object> map) {
    boolean fits(@Nullable Object value) {
      return (value != null && map != null && map.refersTo(value)) || classOf(value) == seen;
    }
  }

  private final List<Probe> probes = new ArrayList<>();

  List<Probe> all() {
    return probes;
  }

  int count() {
    return probes.size();
  }

  /** Takes look number {@link #count}. Null also stands for "closed to reflection". */
  @Nullable Object look(
      int holderNumber, @Nullable Object holder, @Nullable Field field, int index) {
    Object value = read(holder, field, index);
    WeakReference<Object> map = value instanceof LinkedHashMap ? new WeakReference<>(value) : null;
    probes.add(new Probe(holderNumber, field, index, classOf(value), map));
    return value;
  }

  /** Whether a look saw a {@code LinkedHashMap} that a look-up does not reorder. */
  boolean sawInsertionOrder(int number) {
    return probes.get(number - 1).seen() == InInsertionOrder.class;
  }

  boolean match(@Nullable Object[] roots) {
    @Nullable Object[] seen = new Object[probes.size() + 1];
    seen[ROOTS] = roots;
    for (int i = 0; i < probes.size(); i++) {
      Probe probe = probes.get(i);
      seen[i + 1] = read(seen[probe.holder()], probe.field(), probe.index());
      if (!probe.fits(seen[i + 1])) {
        return false;
      }
    }
    return true;
  }

  /** Repeats only the first look, which is at what has arrived, and the looks into that. */
  boolean matchArrival(Object arrived) {
    @Nullable Object[] seen = new Object[probes.size() + 1];
    for (int i = 0; i < probes.size(); i++) {
      Probe probe = probes.get(i);
      Object holder = seen[probe.holder()];
      if (i == 0 || holder != null) {
        seen[i + 1] = i == 0 ? arrived : read(holder, probe.field(), probe.index());
        if (!probe.fits(seen[i + 1])) {
          return false;
        }
      }
    }
    return true;
  }

  private static @Nullable Object read(@Nullable Object holder, @Nullable Field field, int index) {
    if (field == null) {
      return element(
          holder instanceof Object[] array ? Arrays.asList(array) : (List<?>) holder, index);
    }
    try {
      if (field.trySetAccessible()) {
        return field.get(holder);
      }
    } catch (IllegalAccessException | LinkageError unreadable) {
      return null;
    }
    SerializedLambda form = index < 0 || holder == null ? null : Lambdas.serialForm(holder);
    return form == null ? null : form.getCapturedArg(index);
  }

  private static @Nullable Object element(@Nullable List<?> list, int index) {
    try {
      return list != null && index < list.size() ? list.get(index) : End.END;
    } catch (IndexOutOfBoundsException shrunkMeanwhile) {
      return null;
    }
  }

  private static @Nullable Class<?> classOf(@Nullable Object object) {
    if (object == null) {
      return null;
    }
    return isInInsertionOrder(object) ? InInsertionOrder.class : object.getClass();
  }

  /** A map does not tell its order, but an emptied copy of it shows what a look-up does. */
  private static boolean isInInsertionOrder(Object object) {
    if (object.getClass() != LinkedHashMap.class) {
      return false;
    }
    try {
      @SuppressWarnings("unchecked") // It is emptied first.
      Map<Integer, Integer> copy = (Map<Integer, Integer>) ((LinkedHashMap<?, ?>) object).clone();
      copy.clear();
      copy.put(0, 0);
      copy.put(1, 1);
      return copy.get(0) != null && copy.keySet().iterator().next() == 0;
    } catch (ConcurrentModificationException changedMeanwhile) {
      return false;
    }
  }
}
