package org.tickwood.saving;

import java.lang.reflect.Array;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.Fields;
import org.tickwood.model.Status;
import org.tickwood.plan.Immutability;
import org.tickwood.wiring.Fault;

/** The codecs of Java's own numbers, arrays and collections. Their names are a stored format. */
final class StandardCodecs {
  private static final String VALUE = "value";
  private static final String ITEMS = "items";

  private static final Codec MUTABLE_LIST =
      ofCollections("ArrayList", ArrayList.class, ArrayList::new);

  private static final Codec SET =
      ofCollections("Set", Set.class, all -> Collections.unmodifiableSet(new LinkedHashSet<>(all)));

  private static final Codec MAP = ofMaps("Map", Map.class, Collections::unmodifiableMap);

  /** A hash table comes back as a linked one, which goes through its items in the saved order. */
  @SuppressWarnings("JdkObsolete") // Whatever a user has stored must come back as that.
  static final List<Codec> ALL =
      List.of(
          ofWhole("byte", Byte.class),
          ofWhole("short", Short.class),
          ofWhole("int", Integer.class),
          ofText("long", Long.class, Long::valueOf),
          ofText("float", Float.class, Float::valueOf),
          ofText("double", Double.class, Double::valueOf),
          ofText("char", Character.class, text -> text.charAt(0)),
          ofText("Duration", Duration.class, Duration::parse),
          ofText("Instant", Instant.class, Instant::parse),
          ofText("UUID", UUID.class, UUID::fromString),
          ofEnum(Status.class),
          ofArrays("boolean", boolean.class),
          ofArrays("byte", byte.class),
          ofArrays("short", short.class),
          ofArrays("int", int.class),
          ofArrays("long", long.class),
          ofArrays("float", float.class),
          ofArrays("double", double.class),
          ofArrays("String", String.class),
          MUTABLE_LIST,
          SET,
          MAP,
          ofCollections("LinkedList", LinkedList.class, LinkedList::new),
          ofCollections("ArrayDeque", ArrayDeque.class, ArrayDeque::new),
          ofCollections(
              "ConcurrentLinkedQueue", ConcurrentLinkedQueue.class, ConcurrentLinkedQueue::new),
          ofCollections("HashSet", HashSet.class, LinkedHashSet::new),
          ofCollections("LinkedHashSet", LinkedHashSet.class, LinkedHashSet::new),
          ofMaps("HashMap", HashMap.class, map -> map),
          ofMaps("LinkedHashMap", LinkedHashMap.class, map -> map),
          ofMaps("ConcurrentHashMap", ConcurrentHashMap.class, ConcurrentHashMap::new));

  private StandardCodecs() {}

  /** For the collections whose classes have no public name. */
  static Optional<Codec> forCollection(Object value) {
    // Kotlin's emptyList(), emptySet() and emptyMap() are classes of its own.
    boolean isEmpty = value.getClass().getName().startsWith("kotlin.collections.Empty");
    if (value.getClass() == Arrays.asList().getClass() || (isEmpty && value instanceof List)) {
      return Optional.of(MUTABLE_LIST);
    }
    boolean isSorted = value instanceof SortedSet || value instanceof SortedMap;
    if (isSorted || !(isEmpty || Immutability.isUnmodifiable(value))) {
      return Optional.empty();
    }
    return Optional.ofNullable(value instanceof Set ? SET : value instanceof Map ? MAP : null);
  }

  private static <T extends Number> Codec ofWhole(String name, Class<T> type) {
    return Codec.of(
        name, type, (value, out) -> out.put(VALUE, value.longValue()), in -> in.get(VALUE, type));
  }

  private static <T> Codec ofText(String name, Class<T> type, Function<String, T> parse) {
    return Codec.of(
        name,
        type,
        (value, out) -> out.put(VALUE, value.toString()),
        in -> parse.apply(in.get(VALUE, String.class)));
  }

  static Codec ofEnum(Class<?> type) {
    return Codec.of(
        type.getSimpleName(),
        type,
        (value, out) -> out.put(VALUE, (Enum<?>) value),
        in -> in.get(VALUE, type));
  }

  static Codec ofArrays(String itemName, Class<?> item) {
    return new Codec(
        itemName + "[]",
        item.arrayType(),
        (array, out) ->
            out.put(
                ITEMS,
                IntStream.range(0, Array.getLength(array))
                    .mapToObj(i -> item.isPrimitive() ? plain(array, i) : Array.get(array, i))
                    .toList()),
        in -> toArray(itemsOf(in), item));
  }

  /** The form that a list's items have in a file without the name of a class. */
  private static Object plain(Object primitives, int index) {
    Object value = Array.get(primitives, index);
    if (value instanceof Double || value instanceof Float) {
      return ((Number) value).doubleValue();
    }
    return value instanceof Number whole && whole.longValue() == whole.intValue()
        ? (Object) whole.intValue()
        : value;
  }

  private static Object toArray(List<?> items, Class<?> type) {
    Object array = Array.newInstance(type, items.size());
    for (int i = 0; i < items.size(); i++) {
      Object item = items.get(i);
      Array.set(array, i, item == null ? null : Fields.as(type, item, ITEMS));
    }
    return array;
  }

  private static Codec ofCollections(String name, Class<?> type, Function<List<?>, ?> create) {
    return new Codec(
        name,
        type,
        (all, out) -> out.put(ITEMS, ((Collection<?>) all).stream().toList()),
        in -> create.apply(itemsOf(in)));
  }

  /** Keys need not be text, so each entry is a list of a key and its value. */
  private static Codec ofMaps(String name, Class<?> type, UnaryOperator<Map<?, ?>> create) {
    return new Codec(
        name,
        type,
        (map, out) ->
            out.put(
                ITEMS,
                ((Map<?, ?>) map)
                    .entrySet().stream()
                        .map(entry -> Stream.of(entry.getKey(), entry.getValue()).toList())
                        .toList()),
        in -> create.apply(toMap(itemsOf(in))));
  }

  private static Map<?, ?> toMap(List<?> entries) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (Object entry : entries) {
      if (!(entry instanceof List<?> pair) || pair.size() != 2) {
        throw new Fault("each item of a map must be a list of a key and a value");
      }
      map.put(pair.get(0), pair.get(1));
    }
    return map;
  }

  private static List<?> itemsOf(Fields in) {
    return in.get(ITEMS, List.class);
  }
}
