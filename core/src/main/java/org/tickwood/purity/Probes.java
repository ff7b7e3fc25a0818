package org.tickwood.purity;

import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every look that an analysis took at real objects, and the class that it saw. The analysis learns
 * nothing else from them, so its verdict holds for any condition that shows the same classes.
 */
final class Probes {
  /** The number of the condition itself. Each look gets the next number. */
  static final int ROOT = 0;

  /**
   * One look at a field of an object that was seen earlier.
   *
   * @param capture which captured value of a lambda the field holds, or -1
   */
  private record Probe(int holder, Field field, int capture, @Nullable Class<?> seen) {}

  private final List<Probe> probes = new ArrayList<>();
  private @Nullable Class<?> rootClass;

  void sawRoot(Object root) {
    rootClass = root.getClass();
  }

  int count() {
    return probes.size();
  }

  /** Reads a field, as look number {@link #count}. Null also stands for "closed to reflection". */
  @Nullable Object look(int holderNumber, @Nullable Object holder, Field field, int capture) {
    Object value = read(holder, field, capture);
    probes.add(new Probe(holderNumber, field, capture, classOf(value)));
    return value;
  }

  boolean match(@Nullable Object root) {
    if (classOf(root) != rootClass) {
      return false;
    }
    @Nullable Object[] seen = new Object[probes.size() + 1];
    seen[ROOT] = root;
    for (int i = 0; i < probes.size(); i++) {
      Probe probe = probes.get(i);
      seen[i + 1] = read(seen[probe.holder()], probe.field(), probe.capture());
      if (classOf(seen[i + 1]) != probe.seen()) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Object read(@Nullable Object holder, Field field, int capture) {
    try {
      if (field.trySetAccessible()) {
        return field.get(Modifier.isStatic(field.getModifiers()) ? null : holder);
      }
    } catch (IllegalAccessException | LinkageError unreadable) {
      return null;
    }
    SerializedLambda form = capture < 0 || holder == null ? null : Lambdas.serialForm(holder);
    return form == null ? null : form.getCapturedArg(capture);
  }

  private static @Nullable Class<?> classOf(@Nullable Object object) {
    return object == null ? null : object.getClass();
  }
}
