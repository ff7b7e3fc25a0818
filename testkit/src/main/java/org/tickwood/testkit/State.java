package org.tickwood.testkit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A deep copy of what some objects hold at one moment, to be compared with a later one. */
final class State {
  private static final int MOST_OBJECTS = 1_000_000;
  private static final int MOST_DIFFERENCES = 10;

  /** The engine and loggers change when a condition is asked, and may. */
  private static final Pattern EXEMPT =
      Pattern.compile(
          "org\\.tickwood\\.(runtime\\..*|Nodes|Loader|Program|Instance|testkit\\.ConditionAssertions)"
              + "|(org\\.slf4j|org\\.apache\\.logging|ch\\.qos\\.logback)\\..*|java\\.lang\\.Thread");

  /** One object or value, under its name within its holder. */
  private static final class Part {
    final @Nullable Part holder;
    final String name;
    final Map<String, Part> parts = new LinkedHashMap<>();

    /** Text, or the copy of a primitive array. */
    Object value = "";

    Part(@Nullable Part holder, String name) {
      this.holder = holder;
      this.name = name;
    }

    String path() {
      Deque<String> names = new ArrayDeque<>();
      for (Part part = this; part != null; part = part.holder) {
        names.push(part.name);
      }
      return String.join("", names);
    }
  }

  private record Pending(Part part, @Nullable Object object) {}

  private record Pair(@Nullable Part before, @Nullable Part after) {}

  private final Part top = new Part(null, "");
  private final Set<Class<?>> ignored;
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Queue<Pending> pending = new ArrayDeque<>();

  /** A root that is a {@code Class} stands for its static fields. */
  State(Map<String, ? extends @Nullable Object> roots, Set<Class<?>> ignored) {
    this.ignored = ignored;
    roots.forEach(
        (name, root) -> {
          if (root instanceof Class<?> type) {
            addFields(add(top, name, ""), type, null);
          } else {
            add(top, name, root);
          }
        });
    for (Pending next = pending.poll(); next != null; next = pending.poll()) {
      copy(next.part(), next.object());
    }
  }

  /** One line for each of the first few changes, as {@code path: before -> after}. */
  List<String> changesTo(State later) {
    List<String> changes = new ArrayList<>();
    Queue<Pair> pairs = new ArrayDeque<>(List.of(new Pair(top, later.top)));
    while (!pairs.isEmpty() && changes.size() < MOST_DIFFERENCES) {
      Pair pair = pairs.remove();
      Part before = pair.before();
      Part after = pair.after();
      if (before == null || after == null || !Objects.deepEquals(before.value, after.value)) {
        changes.add(describe(before, after));
        continue;
      }
      Stream.concat(before.parts.keySet().stream(), after.parts.keySet().stream())
          .distinct()
          .forEach(name -> pairs.add(new Pair(before.parts.get(name), after.parts.get(name))));
    }
    return changes;
  }

  private static String describe(@Nullable Part before, @Nullable Part after) {
    String path = Objects.requireNonNull(before != null ? before : after).path();
    if (before != null
        && after != null
        && before.value.getClass().isArray()
        && after.value.getClass().isArray()) {
      int common = Math.min(Array.getLength(before.value), Array.getLength(after.value));
      for (int i = 0; i < common; i++) {
        Object was = Array.get(before.value, i);
        Object is = Array.get(after.value, i);
        if (!was.equals(is)) {
          return path + "[" + i + "]: " + was + " -> " + is;
        }
      }
    }
    return path + ": " + show(before) + " -> " + show(after);
  }

  private static String show(@Nullable Part part) {
    if (part == null) {
      return "absent";
    }
    Object value = part.value;
    return value.getClass().isArray() ? "an array of " + Array.getLength(value) : value.toString();
  }

  private Part add(Part holder, String name, @Nullable Object object) {
    String unique = holder.parts.containsKey(name) ? name + "#" + holder.parts.size() : name;
    Part part = new Part(holder, unique);
    holder.parts.put(unique, part);
    pending.add(new Pending(part, object));
    return part;
  }

  private void copy(Part part, @Nullable Object object) {
    if (object == null || object instanceof String || object instanceof Class) {
      part.value = String.valueOf(object);
      return;
    }
    Class<?> type = object.getClass();
    boolean opaque = isJdk(type) && !type.isArray() && !isContainer(object);
    part.value = object instanceof Enum<?> constant ? constant.name() : "a " + type.getSimpleName();
    if (EXEMPT.matcher(type.getName()).matches()
        || ignored.stream().anyMatch(each -> each.isInstance(object))) {
      return;
    }
    if (opaque) {
      part.value = summary(object);
    } else if (seen.add(object)) {
      if (seen.size() > MOST_OBJECTS) {
        throw new IllegalStateException(
            "more than "
                + MOST_OBJECTS
                + " objects are within reach; leave some out with ignoring()");
      }
      addContents(part, object);
      for (Class<?> owner = type;
          !isJdk(owner) && !owner.isArray();
          owner = owner.getSuperclass()) {
        addFields(part, owner, object);
      }
    }
  }

  private static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader == ClassLoader.getPlatformClassLoader();
  }

  private static boolean isContainer(Object object) {
    return object instanceof Collection
        || object instanceof Map
        || object instanceof Optional
        || object instanceof AtomicReference;
  }

  /** The JDK's fields are closed, so its containers are read through their methods. */
  private void addContents(Part part, Object object) {
    Class<?> base = object.getClass();
    if (object instanceof Object[] array) {
      addElements(part, array);
    } else if (base.isArray()) {
      int length = Array.getLength(object);
      part.value = Array.newInstance(base.getComponentType(), length);
      System.arraycopy(object, 0, part.value, 0, length);
    } else if (runsOnlyJdkCode(base)) {
      if (object instanceof Collection<?> collection) {
        addElements(part, collection.toArray());
      } else if (object instanceof Map<?, ?> map) {
        map.forEach((key, value) -> add(part, "[" + key + "]", value));
      } else if (object instanceof Optional<?> optional) {
        add(part, ".get()", optional.orElse(null));
      } else if (object instanceof AtomicReference<?> reference) {
        add(part, ".get()", reference.get());
      }
    }
  }

  /** True of ArrayList and its subclasses. Other collections of users have fields to be read. */
  private static boolean runsOnlyJdkCode(Class<?> type) {
    Class<?> base = type;
    while (!isJdk(base)) {
      base = base.getSuperclass();
    }
    return base == type || (base != Object.class && !Modifier.isAbstract(base.getModifiers()));
  }

  private void addElements(Part part, @Nullable Object[] elements) {
    for (int i = 0; i < elements.length; i++) {
      add(part, "[" + i + "]", elements[i]);
    }
  }

  /** With no object, the static fields. */
  private void addFields(Part part, Class<?> owner, @Nullable Object object) {
    for (Field field : owner.getDeclaredFields()) {
      boolean isStatic = Modifier.isStatic(field.getModifiers());
      if (isStatic == (object == null)
          && !(isStatic && field.isSynthetic())
          && field.trySetAccessible()) {
        try {
          add(part, "." + nameOf(field), field.get(object));
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(e);
        }
      }
    }
  }

  private static String nameOf(Field field) {
    return field.getDeclaringClass().isHidden()
        ? "(captured " + field.getType().getSimpleName() + ")"
        : field.getName();
  }

  /** Most of the JDK's mutable classes print their state. Generators and buffers do not. */
  private static String summary(Object object) {
    if (object instanceof Random) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
        out.writeObject(object);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return "a Random in state " + Integer.toHexString(Arrays.hashCode(bytes.toByteArray()));
    }
    return object instanceof Buffer
        ? object + " with hash " + object.hashCode()
        : object.toString();
  }
}
