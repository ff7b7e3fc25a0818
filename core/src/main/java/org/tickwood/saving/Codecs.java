package org.tickwood.saving;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tickwood.node.SavedFields;
import org.tickwood.wiring.Fault;

/** The classes that can be saved. A file can name no others, so it can make no other object. */
public final class Codecs {
  private final Map<String, Codec> byName = new HashMap<>();
  private final Map<Class<?>, Codec> byClass = new ConcurrentHashMap<>();

  /** In the order in which they are tried for a subclass. */
  private final List<Codec> registered = new ArrayList<>();

  public Codecs() {
    for (Codec codec : StandardCodecs.ALL) {
      byName.put(codec.name(), codec);
      byClass.put(codec.type(), codec);
    }
  }

  public <T> void add(
      Class<T> type,
      String name,
      BiConsumer<? super T, SavedFields> save,
      Function<SavedFields, ? extends T> restore) {
    add(Codec.of(name, type, save, restore));
  }

  private void add(Codec codec) {
    Codec other = byName.getOrDefault(codec.name(), byClass.get(codec.type()));
    if (other != null) {
      throw new IllegalArgumentException(
          "there is already a codec with the name '%s' for %s; each class needs one codec, and a name of its own"
              .formatted(other.name(), other.type().getTypeName()));
    }
    registered.add(codec);
    for (Codec each : List.of(codec, StandardCodecs.ofArrays(codec.name(), codec.type()))) {
      byName.put(each.name(), each);
      byClass.put(each.type(), each);
    }
  }

  public void addWithComponents(Class<?> type) {
    if (!RecordCodec.suits(type) && !type.isEnum()) {
      throw new IllegalArgumentException(
          type.getTypeName()
              + " is neither a record nor an enum, nor a Kotlin data class whose properties are all in"
              + " its constructor; give it a Saver.codec");
    }
    addAllIn(type);
  }

  private void addAllIn(Type type) {
    if (type instanceof ParameterizedType generic) {
      addAllIn(generic.getRawType());
      Stream.of(generic.getActualTypeArguments()).forEach(this::addAllIn);
    } else if (type instanceof WildcardType wildcard) {
      addAllIn(wildcard.getUpperBounds()[0]);
    } else if (type instanceof GenericArrayType array) {
      addAllIn(array.getGenericComponentType());
    } else if (type instanceof Class<?> plain && !byClass.containsKey(plain)) {
      if (plain.isArray()) {
        addAllIn(plain.getComponentType());
      } else if (plain.isEnum()) {
        add(StandardCodecs.ofEnum(plain));
      } else if (RecordCodec.suits(plain)) {
        add(RecordCodec.of(plain));
        RecordCodec.componentsOf(plain).forEach(field -> addAllIn(field.getGenericType()));
      }
    }
  }

  Codec named(String name) {
    Codec codec = byName.get(name);
    if (codec == null) {
      throw new Fault(
          "there is no codec with the name '%s'; register the class with this Saver"
              .formatted(name));
    }
    return codec;
  }

  Codec of(Object value) {
    Codec known = byClass.get(value.getClass());
    if (known != null) {
      return known;
    }
    Codec found =
        registered.stream()
            .filter(codec -> codec.type().isInstance(value))
            .findFirst()
            .or(() -> StandardCodecs.forCollection(value))
            .orElseThrow(() -> missing(value));
    byClass.put(value.getClass(), found);
    return found;
  }

  private static Fault missing(Object value) {
    Class<?> type =
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    return new Fault(
        "%s has no codec; %s"
            .formatted(
                type.getTypeName(),
                RecordCodec.suits(type) || type.isEnum()
                    ? "call Saver.register with that class"
                    : "give it one with Saver.codec"));
  }
}
