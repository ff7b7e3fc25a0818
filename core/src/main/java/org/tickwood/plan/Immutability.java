package org.tickwood.plan;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.kotlin.KotlinClass;

/** Knows which classes, and which objects, can never change. */
public final class Immutability {
  private static final Set<Class<?>> VALUE_CLASSES =
      Set.of(
          Boolean.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          Character.class,
          String.class,
          BigDecimal.class,
          BigInteger.class,
          UUID.class,
          URI.class,
          Path.class,
          File.class,
          Pattern.class,
          Locale.class,
          Charset.class,
          Class.class);

  /** The JDK gives its unmodifiable collections no common type. */
  private static final Pattern UNMODIFIABLE =
      Pattern.compile(
          "java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton)).*");

  private static final ClassValue<Boolean> IS_UNMODIFIABLE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return UNMODIFIABLE.matcher(type.getName()).matches();
        }
      };

  /** Whether it is one of the JDK's collections that cannot be changed, whatever its items are. */
  public static boolean isUnmodifiable(Object collection) {
    return IS_UNMODIFIABLE.get(collection.getClass());
  }

  private final Set<Class<?>> vouched = ConcurrentHashMap.newKeySet();

  /** The classes that were found to be immutable, so that asking again allocates nothing. */
  private final Set<Class<?>> proved = ConcurrentHashMap.newKeySet();

  Immutability() {}

  void vouchFor(Class<?> type) {
    vouched.add(type);
  }

  /** Whether the declaration of a class shows that none of its objects can change. */
  boolean holdsFor(Class<?> type) {
    if (!proved.contains(type) && holdsFor(type, new HashSet<>())) {
      proved.add(type);
    }
    return proved.contains(type);
  }

  private boolean holdsFor(Class<?> type, Set<Class<?>> visiting) {
    if (Stream.concat(VALUE_CLASSES.stream(), vouched.stream())
            .anyMatch(known -> known.isAssignableFrom(type))
        || type.isPrimitive()
        || Enum.class.isAssignableFrom(type)
        || !visiting.add(type)) {
      return true;
    }
    if (type.isRecord()) {
      return Stream.of(type.getRecordComponents())
          .allMatch(part -> holdsFor(part.getType(), visiting));
    }
    KotlinClass kotlin = KotlinClass.of(type);
    if (kotlin != null) {
      List<Class<?>> subclasses = kotlin.sealedSubclasses();
      return subclasses != null
          ? subclasses.stream().allMatch(part -> holdsFor(part, visiting))
          : Modifier.isFinal(type.getModifiers())
              && stateOf(type).stream()
                  .allMatch(field -> isFinal(field) && holdsFor(field.getType(), visiting));
    }
    if (type.isSealed() && type.isInterface()) {
      return Stream.of(type.getPermittedSubclasses()).allMatch(part -> holdsFor(part, visiting));
    }
    return type.getPackageName().equals("java.time") && !type.isArray();
  }

  /**
   * What can change in one object: itself or a part; null if nothing can. An object tells more than
   * its class, since a {@code List} in it may be one that cannot be modified.
   */
  public @Nullable Object mutablePartOf(Object value) {
    if (holdsFor(value.getClass())) {
      return null;
    }
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> pending = new ArrayDeque<>(Collections.singleton(value));
    while (!pending.isEmpty()) {
      Object next = pending.pop();
      if (seen.add(next) && !holdsFor(next.getClass())) {
        Stream<?> parts = fixedPartsOf(next);
        if (parts == null) {
          return next;
        }
        parts.filter(Objects::nonNull).forEach(pending::push);
      }
    }
    return null;
  }

  /** What an object holds, or null if it may come to hold something else. */
  private static @Nullable Stream<?> fixedPartsOf(Object value) {
    if (value instanceof Optional<?> optional) {
      return optional.stream();
    }
    if (UNMODIFIABLE.matcher(value.getClass().getName()).matches()) {
      if (value instanceof Map<?, ?> map) {
        return Stream.concat(map.keySet().stream(), map.values().stream());
      }
      return value instanceof Collection<?> items ? items.stream() : null;
    }
    return value.getClass().isArray() ? null : finalFieldsOf(value);
  }

  private static @Nullable Stream<?> finalFieldsOf(Object value) {
    Stream.Builder<@Nullable Object> parts = Stream.builder();
    for (Field field : stateOf(value.getClass())) {
      if (!isFinal(field) || !field.trySetAccessible()) {
        return null;
      }
      try {
        parts.add(field.get(value));
      } catch (IllegalAccessException closed) {
        return null;
      }
    }
    return parts.build();
  }

  /** The fields that hold what an object is. */
  private static List<Field> stateOf(Class<?> own) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> type = own; type != null; type = type.getSuperclass()) {
      Stream.of(type.getDeclaredFields()).filter(field -> !isStatic(field)).forEach(fields::add);
    }
    // A Kotlin object has its properties in static fields, and a companion in those of its class.
    KotlinClass kotlin = KotlinClass.of(own);
    if (kotlin != null && kotlin.isObject()) {
      Stream.of((kotlin.isCompanion() ? own.getDeclaringClass() : own).getDeclaredFields())
          .filter(Immutability::isStatic)
          .forEach(fields::add);
    }
    return fields;
  }

  private static boolean isStatic(Field field) {
    return Modifier.isStatic(field.getModifiers());
  }

  private static boolean isFinal(Field field) {
    return Modifier.isFinal(field.getModifiers());
  }
}
