package org.tickwood.saving;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.Fields;
import org.tickwood.kotlin.KotlinClass;

/**
 * Saves a record, or a Kotlin data class, as its components, and makes it again with the
 * constructor that takes them all.
 */
final class RecordCodec {
  private final List<Field> components;
  private final Constructor<?> constructor;

  private RecordCodec(Class<?> type) throws NoSuchMethodException {
    components = componentsOf(type);
    components.forEach(RecordCodec::opened);
    constructor =
        opened(
            type.getDeclaredConstructor(
                components.stream().map(Field::getType).toArray(Class<?>[]::new)));
  }

  /** A data class with a property in its body, or in a superclass, would lose that. */
  static boolean suits(Class<?> type) {
    if (type.isRecord()) {
      return true;
    }
    String last = "component" + componentsOf(type).size();
    return KotlinClass.of(type) != null
        && Stream.<Class<?>>iterate(type.getSuperclass(), Objects::nonNull, Class::getSuperclass)
            .allMatch(above -> componentsOf(above).isEmpty())
        && Stream.of(type.getDeclaredMethods())
            .anyMatch(method -> KotlinClass.nameInSource(method).equals(last));
  }

  /** In the order of the constructor's parameters. */
  static List<Field> componentsOf(Class<?> type) {
    return Stream.of(type.getDeclaredFields())
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .toList();
  }

  static Codec of(Class<?> type) {
    try {
      RecordCodec codec = new RecordCodec(type);
      return new Codec(type.getSimpleName(), type, codec::save, codec::restore);
    } catch (InaccessibleObjectException closed) {
      throw new IllegalArgumentException(
          "%s cannot be saved, since its module does not open the package to org.tickwood.core"
              .formatted(type.getTypeName()),
          closed);
    } catch (NoSuchMethodException missing) {
      throw new IllegalArgumentException(
          type.getTypeName() + " has no constructor for all its fields; give it a Saver.codec",
          missing);
    }
  }

  private static <T extends AccessibleObject> T opened(T member) {
    member.setAccessible(true);
    return member;
  }

  /** A null is written out, so that it is not taken for a component that was added later. */
  private void save(Object value, Fields out) {
    try {
      for (Field component : components) {
        out.values().put(component.getName(), plain(component, component.get(value)));
      }
    } catch (ReflectiveOperationException failed) {
      throw unwrapped(failed);
    }
  }

  /** Where the component's type says what a value is, the file need not. */
  private static @Nullable Object plain(Field component, @Nullable Object value) {
    if (value instanceof Enum<?> constant && component.getType().isEnum()) {
      return constant.name();
    }
    if (!component.getType().isPrimitive() || !(value instanceof Number number)) {
      return value;
    }
    boolean isReal = value instanceof Double || value instanceof Float;
    return isReal ? (Object) number.doubleValue() : (Object) number.longValue();
  }

  private Object restore(Fields in) {
    @Nullable Object[] arguments = new Object[components.size()];
    for (int i = 0; i < arguments.length; i++) {
      Field component = components.get(i);
      boolean isNull =
          !component.getType().isPrimitive()
              && !in.has(component.getName())
              && in.values().containsKey(component.getName());
      arguments[i] = isNull ? null : in.get(component.getName(), component.getType());
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException failed) {
      throw unwrapped(failed);
    }
  }

  private static RuntimeException unwrapped(ReflectiveOperationException failed) {
    return failed instanceof InvocationTargetException
            && failed.getCause() instanceof RuntimeException thrown
        ? thrown
        : new IllegalStateException(failed);
  }
}
