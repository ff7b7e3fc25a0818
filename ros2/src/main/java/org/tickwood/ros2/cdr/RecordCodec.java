package org.tickwood.ros2.cdr;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tickwood.ros2.cdr.FieldType.Shape;

/** Sends a record's components one after the other. */
final class RecordCodec<T> implements Codec<T> {
  private record Field(Method accessor, Codec<Object> codec) {}

  private final Constructor<? extends T> constructor;
  private final List<Field> fields = new ArrayList<>();

  static <T> Codec<T> of(Class<T> type) {
    return new RecordCodec<>(type, new HashSet<>());
  }

  private RecordCodec(Class<? extends T> type, Set<Class<?>> enclosing) {
    if (!enclosing.add(type)) {
      throw new IllegalArgumentException(type.getSimpleName() + " contains itself");
    }
    RecordComponent[] components = type.getRecordComponents();
    for (RecordComponent component : components) {
      Method accessor = component.getAccessor();
      open(accessor, type);
      fields.add(new Field(accessor, codecOf(component, enclosing)));
    }
    enclosing.remove(type);
    try {
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new LinkageError("a record lacks its canonical constructor", e);
    }
    open(constructor, type);
  }

  private static Codec<Object> codecOf(RecordComponent component, Set<Class<?>> enclosing) {
    boolean isList = component.getType() == List.class;
    Class<?> held = FieldType.elementClass(component);
    FieldType type = FieldType.of(component);
    Optional<Primitive> primitive = type.primitive();
    Codec<Object> element;
    if (isList == (type.shape() == Shape.SINGLE)) {
      throw unfit(component);
    } else if (primitive.isPresent() && primitive.get().isHeldBy(held)) {
      element = new FieldCodecs.OfPrimitive(primitive.get());
    } else if (type.isString() && held == String.class) {
      element = new FieldCodecs.OfString(type);
    } else if (primitive.isEmpty() && !type.isString() && held.isRecord()) {
      element = new RecordCodec<Object>(held, enclosing);
    } else {
      throw unfit(component);
    }
    return isList ? new FieldCodecs.OfList(type, element) : element;
  }

  private static void open(AccessibleObject member, Class<?> type) {
    if (!member.trySetAccessible()) {
      throw new IllegalArgumentException(
          "%s cannot be read: add 'opens %s to org.tickwood.ros2;' to %s"
              .formatted(type.getSimpleName(), type.getPackageName(), type.getModule()));
    }
  }

  private static IllegalArgumentException unfit(RecordComponent component) {
    RosType declared = component.getAnnotation(RosType.class);
    return new IllegalArgumentException(
        "%s.%s: %s %s"
            .formatted(
                component.getDeclaringRecord().getSimpleName(),
                component.getName(),
                component.getGenericType().getTypeName(),
                declared == null
                    ? "has no ROS type; use a number, boolean, String, record or a List of those"
                    : "is not the Java type of " + declared.value()));
  }

  @Override
  public void write(CdrWriter out, T value) {
    if (fields.isEmpty()) {
      // IDL has no empty structure, so ROS gives one a byte.
      out.writeBytes(new byte[1]);
    }
    for (Field field : fields) {
      try {
        FieldCodecs.writePresent(field.codec(), out, field.accessor().invoke(value));
      } catch (CdrException e) {
        throw e.within(field.accessor().getName());
      } catch (ReflectiveOperationException e) {
        throw refusal(e);
      }
    }
  }

  @Override
  public T read(CdrReader in) {
    if (fields.isEmpty()) {
      in.read(Primitive.UINT8);
    }
    Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      try {
        values[i] = fields.get(i).codec().read(in);
      } catch (CdrException e) {
        throw e.within(fields.get(i).accessor().getName());
      }
    }
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw refusal(e);
    }
  }

  /** A record may check its components, and a message that it refuses is malformed. */
  private CdrException refusal(ReflectiveOperationException e) {
    Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
    return new CdrException(constructor.getDeclaringClass().getSimpleName() + " threw " + cause);
  }
}
