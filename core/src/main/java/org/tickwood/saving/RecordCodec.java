package org.tickwood.saving;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.Fields;

/** Saves a record as its components, and makes it again with its canonical constructor. */
final class RecordCodec {
  private record Component(String name, Class<?> type, Method accessor) {}

  private final List<Component> components = new ArrayList<>();
  private final Constructor<?> constructor;

  private RecordCodec(Class<?> type) {
    for (RecordComponent each : type.getRecordComponents()) {
      components.add(new Component(each.getName(), each.getType(), opened(each.getAccessor())));
    }
    try {
      constructor =
          opened(
              type.getDeclaredConstructor(
                  components.stream().map(Component::type).toArray(Class<?>[]::new)));
    } catch (NoSuchMethodException impossible) {
      throw new IllegalStateException("every record has a canonical constructor", impossible);
    }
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
    }
  }

  private static <T extends AccessibleObject> T opened(T member) {
    member.setAccessible(true);
    return member;
  }

  /** A null is written out, so that it is not taken for a component that was added later. */
  private void save(Object value, Fields out) {
    try {
      for (Component component : components) {
        out.values().put(component.name, plain(component, component.accessor.invoke(value)));
      }
    } catch (ReflectiveOperationException failed) {
      throw unwrapped(failed);
    }
  }

  /** Where the component's type says what a value is, the file need not. */
  private static @Nullable Object plain(Component component, @Nullable Object value) {
    if (value instanceof Enum<?> constant && component.type.isEnum()) {
      return constant.name();
    }
    if (!component.type.isPrimitive() || !(value instanceof Number number)) {
      return value;
    }
    boolean isReal = value instanceof Double || value instanceof Float;
    return isReal ? (Object) number.doubleValue() : (Object) number.longValue();
  }

  private Object restore(Fields in) {
    @Nullable Object[] arguments = new Object[components.size()];
    for (int i = 0; i < arguments.length; i++) {
      Component component = components.get(i);
      boolean isNull =
          !component.type.isPrimitive()
              && !in.has(component.name)
              && in.values().containsKey(component.name);
      arguments[i] = isNull ? null : in.get(component.name, component.type);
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
