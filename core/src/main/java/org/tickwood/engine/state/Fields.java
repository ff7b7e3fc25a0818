package org.tickwood.engine.state;

import java.lang.invoke.MethodType;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.SavedFields;
import org.tickwood.wiring.Fault;

/** Named values in memory. They are still Java objects: only writing a file needs codecs. */
public final class Fields implements SavedFields {
  /** The name under which a file says which codec reads an object. */
  public static final String CLASS = "$class";

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final long now;

  /** Times are kept as their distance from {@code now}. */
  public Fields(long now) {
    this.now = now;
  }

  /** Empty ones whose times count from the same moment. */
  public Fields nested() {
    return new Fields(now);
  }

  /** In the order in which they were put. The map is this object's own. */
  public Map<String, @Nullable Object> values() {
    return values;
  }

  @Override
  public Fields put(String name, long value) {
    return put(name, (Object) value);
  }

  @Override
  public Fields put(String name, double value) {
    return put(name, (Object) value);
  }

  @Override
  public Fields put(String name, boolean value) {
    return put(name, (Object) value);
  }

  @Override
  public Fields put(String name, @Nullable Enum<?> value) {
    return put(name, value == null ? null : value.name());
  }

  @Override
  public Fields put(String name, @Nullable Object value) {
    if (name.equals(CLASS)) {
      throw new Fault("the name " + CLASS + " is reserved");
    }
    if (value != null) {
      values.put(name, value);
    }
    return this;
  }

  /** The greatest time stands for "never", and stays so. */
  @Override
  public Fields putTime(String name, long nanoTime) {
    boolean isNever = nanoTime == Long.MAX_VALUE || (nanoTime > now && nanoTime - now < 0);
    return put(name, isNever ? Long.MAX_VALUE : nanoTime - now);
  }

  @Override
  public long getTime(String name) {
    long ahead = getLong(name);
    boolean isNever = ahead == Long.MAX_VALUE || (ahead > 0 && now + ahead < now);
    return isNever ? Long.MAX_VALUE : now + ahead;
  }

  @Override
  public boolean has(String name) {
    return values.get(name) != null;
  }

  @Override
  public <T> T get(String name, Class<T> type) {
    Object value = values.get(name);
    if (value == null) {
      throw new Fault("the value \"" + name + "\" is missing");
    }
    return as(type, value, name);
  }

  /** A value that was read from a file, as the type that is wanted. */
  @SuppressWarnings("unchecked") // int.class is a Class<Integer>, and so is its wrapper.
  public static <T> T as(Class<T> type, Object value, String name) {
    if (type.isInstance(value) || (type == double.class && value instanceof Double)) {
      return (T) value;
    }
    Object converted = convert(value, wrapperOf(type));
    if (converted == null) {
      throw new Fault(
          "the value \"%s\" should be of the type %s, but is %s"
              .formatted(name, type.getSimpleName(), describe(value)));
    }
    return (T) converted;
  }

  /** For messages. */
  public static String describe(Object value) {
    return value instanceof String
        ? "\"" + value + "\""
        : value instanceof Fields ? "an object" : value.toString();
  }

  private static Class<?> wrapperOf(Class<?> type) {
    return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
  }

  /** A file has one sort of whole number and one of real, and names an enum's constant as text. */
  private static @Nullable Object convert(Object value, Class<?> type) {
    if (type.isInstance(value)) {
      return value;
    }
    if (value instanceof String name && type.isEnum()) {
      return constantNamed(name, type);
    }
    if (value instanceof Double || value instanceof Float) {
      return real((Number) value, type);
    }
    return value instanceof Long || value instanceof Integer ? whole((Number) value, type) : null;
  }

  static @Nullable Object constantNamed(String name, Class<?> type) {
    for (Object constant : type.getEnumConstants()) {
      if (((Enum<?>) constant).name().equals(name)) {
        return constant;
      }
    }
    return null;
  }

  private static @Nullable Object real(Number number, Class<?> type) {
    if (type == Float.class) {
      return number.floatValue();
    }
    return type == Double.class ? (Object) number.doubleValue() : null;
  }

  private static @Nullable Object whole(Number number, Class<?> type) {
    long exact = number.longValue();
    if (type == Long.class) {
      return exact;
    }
    if (type == Integer.class && exact == (int) exact) {
      return (int) exact;
    }
    if (type == Short.class && exact == (short) exact) {
      return (short) exact;
    }
    return type == Byte.class && exact == (byte) exact ? (Object) (byte) exact : real(number, type);
  }
}
