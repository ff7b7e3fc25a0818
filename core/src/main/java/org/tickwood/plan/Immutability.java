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
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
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
    for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())) {
          continue;
        }
        if (!Modifier.isFinal(field.getModifiers()) || !field.trySetAccessible()) {
          return null;
        }
        try {
          parts.add(field.get(value));
        } catch (IllegalAccessException closed) {
          return null;
        }
      }
    }
    return parts.build();
  }
}
