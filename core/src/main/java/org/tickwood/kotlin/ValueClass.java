package org.tickwood.kotlin;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Kotlin value class, such as {@code value class Meters(val value: Double)}. Methods take and
 * return its <em>content</em>, here a double, and only the metadata tells that it stands for more.
 */
public final class ValueClass {
  private static final int CONSTRUCTOR = 8;
  private static final int CONSTRUCTOR_FLAGS = 1;
  private static final int CONSTRUCTOR_PARAMETER = 2;
  private static final int PUBLIC = 3 << 1;
  private static final int VISIBILITY = 7 << 1;
  private static final int IS_SECONDARY = 1 << 4;
  private static final MethodType OBJECT_TO_OBJECT = MethodType.genericMethodType(1);

  private static final ClassValue<Optional<ValueClass>> KNOWN =
      new ClassValue<>() {
        @Override
        protected Optional<ValueClass> computeValue(Class<?> type) {
          KotlinClass kotlin = KotlinClass.of(type);
          for (Method method : kotlin == null ? List.<Method>of() : List.of(type.getMethods())) {
            if (kotlin != null && method.getName().equals("unbox-impl")) {
              return Optional.of(new ValueClass(type, method.getReturnType(), kotlin.metadata));
            }
          }
          return Optional.empty();
        }
      };

  private final Class<?> type;
  private final Class<?> content;
  private final boolean isTransparent;
  private final MethodHandle construct;
  private final MethodHandle box;
  private final MethodHandle unbox;
  private final MethodHandle wrapAny;
  private final MethodHandle unwrapAny;

  private ValueClass(Class<?> type, Class<?> content, Metadata metadata) {
    this.type = type;
    this.content = content;
    isTransparent =
        ((content.isPrimitive() && content != char.class) || content == String.class)
            && anyoneMakesItOf(content, metadata);
    construct = find("constructor-impl", content);
    box = find("box-impl", content);
    unbox = find("unbox-impl");
    wrapAny = MethodHandles.filterReturnValue(construct, box).asType(OBJECT_TO_OBJECT);
    unwrapAny = unbox.asType(OBJECT_TO_OBJECT);
  }

  /** Null for any other class. */
  public static @Nullable ValueClass of(Class<?> type) {
    return KNOWN.get(type).orElse(null);
  }

  /** Null unless the class is a value class that {@link #isTransparent}. */
  public static @Nullable ValueClass transparent(Class<?> type) {
    ValueClass found = of(type);
    return found != null && found.isTransparent ? found : null;
  }

  private static boolean anyoneMakesItOf(Class<?> content, Metadata metadata) {
    for (Message constructor : metadata.root.messages(CONSTRUCTOR)) {
      if ((constructor.number(CONSTRUCTOR_FLAGS, PUBLIC) & (VISIBILITY | IS_SECONDARY)) == PUBLIC) {
        Message taken =
            metadata.type(
                constructor.message(CONSTRUCTOR_PARAMETER),
                KotlinFunction.PARAMETER_TYPE,
                KotlinFunction.PARAMETER_TYPE_NUMBER);
        return metadata.classOf(taken) == content && !Metadata.isNullable(taken);
      }
    }
    return false;
  }

  private MethodHandle find(String name, Class<?>... parameters) {
    try {
      return MethodHandles.lookup()
          .unreflect(Reflect.open(type.getDeclaredMethod(name, parameters)));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type.getName() + "." + name + " cannot be called", e);
    }
  }

  public Class<?> type() {
    return type;
  }

  public Class<?> content() {
    return content;
  }

  /**
   * Whether its public constructor takes a number, a Boolean or a String, so that the content means
   * what it says. That of {@code Duration} or {@code UInt}, for example, is an encoding.
   */
  public boolean isTransparent() {
    return isTransparent;
  }

  /** Runs the {@code init} blocks on a content, and returns it. */
  public MethodHandle checking() {
    return construct;
  }

  public MethodHandle boxing() {
    return box;
  }

  public MethodHandle unboxing() {
    return unbox;
  }

  /** An object of the class. Its {@code init} blocks may throw. */
  public Object wrap(Object value) {
    return apply(wrapAny, value);
  }

  public Object unwrap(Object object) {
    return apply(unwrapAny, object);
  }

  private static Object apply(MethodHandle function, Object argument) {
    try {
      return (Object) function.invokeExact(argument);
    } catch (RuntimeException | Error thrown) {
      throw thrown;
    } catch (Throwable checked) {
      throw new IllegalArgumentException(checked);
    }
  }
}
