package org.tickwood.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.kotlin.ValueClass;
import org.tickwood.model.Status;
import org.tickwood.plan.ValueType.Form;

/** Finds a type by the name in a model, or by its Java class. */
public final class ValueTypes {
  private static final Map<String, ValueType> STANDARD = new HashMap<>();
  private static final Map<Class<?>, ValueType> STANDARD_CLASSES = new HashMap<>();

  // A model's small integers reach Java as Integers, unless the code asks for these classes.
  private static final ValueType SHORT =
      ValueType.integer("int16_t", Short.class, Short.MIN_VALUE, Short.MAX_VALUE);
  private static final ValueType BYTE =
      ValueType.integer("int8_t", Byte.class, Byte.MIN_VALUE, Byte.MAX_VALUE);

  static {
    standard(
        ValueType.ANY, "BT::Any", "Any", "any", "BT::AnyTypeAllowed", "AnyTypeAllowed", "void");
    standard(ValueType.BOOL, "boolean");
    standard(ValueType.INT, "int32_t", "int32");
    standard(ValueType.LONG, "long", "long int", "long long", "int64");
    standard(ValueType.UNSIGNED, "unsigned", "uint32_t", "uint32", "uint");
    standard(ValueType.DOUBLE, "float64");
    standard(ValueType.STRING, "string");
    standard(ValueType.simple("float", Form.REAL, Float.class), "float32");
    standard(ValueType.integer("int8_t", -128, 127), "int8", "signed char");
    standard(ValueType.integer("uint8_t", 0, 255), "uint8", "unsigned char");
    standard(ValueType.integer("int16_t", -32768, 32767), "int16", "short");
    standard(ValueType.integer("uint16_t", 0, 65535), "uint16", "unsigned short");
    standard(ValueType.integer("uint64_t", 0, Long.MAX_VALUE), "uint64", "unsigned long", "size_t");
    standard(ValueType.ofClass("BT::NodeStatus", Status.class, null, null), "NodeStatus");
    STANDARD_CLASSES.putAll(
        Map.of(
            boolean.class,
            ValueType.BOOL,
            int.class,
            ValueType.INT,
            long.class,
            ValueType.LONG,
            double.class,
            ValueType.DOUBLE,
            float.class,
            STANDARD.get("float"),
            short.class,
            SHORT,
            Short.class,
            SHORT,
            byte.class,
            BYTE,
            Byte.class,
            BYTE));
  }

  private final Map<String, ValueType> byName = new ConcurrentHashMap<>(STANDARD);
  private final Map<Class<?>, ValueType> byClass = new ConcurrentHashMap<>(STANDARD_CLASSES);

  private final Immutability immutability = new Immutability();

  public ValueTypes() {}

  private static void standard(ValueType type, String... aliases) {
    STANDARD.put(type.name(), type);
    STANDARD_CLASSES.putIfAbsent(type.javaType(), type);
    for (String alias : aliases) {
      STANDARD.put(alias, type);
    }
  }

  /** A name that is not known gives an opaque type. */
  public ValueType named(String name) {
    ValueType known = byName.get(name);
    if (known != null) {
      return known;
    }
    String plain = name.replace("std::", "").replace("__cxx11::", "").strip();
    if (plain.startsWith("basic_string<char")) {
      return ValueType.STRING;
    }
    return byName.computeIfAbsent(
        asWritten(plain), opaque -> ValueType.simple(opaque, Form.OPAQUE, Object.class));
  }

  /**
   * BehaviorTree.CPP exports a type with its templates' default arguments, which code leaves out.
   */
  private static String asWritten(String exported) {
    if (exported.indexOf('<') < 0) {
      return exported;
    }
    String name = exported.replaceAll(" ?([<>,]) ?", "$1").replace("_<allocator<void>>", "");
    String before;
    do {
      before = name;
      name =
          name.replaceAll(",(allocator|char_traits)<[^<>]*>", "")
              .replace("basic_string<char>", "string");
    } while (!name.equals(before));
    return name;
  }

  public ValueType of(Class<?> type) {
    ValueType known = byClass.get(type);
    return known != null ? known : defineOnce(type);
  }

  /** Instances on several threads may meet a class at once, and types are compared by identity. */
  private synchronized ValueType defineOnce(Class<?> type) {
    if (type == char.class) {
      return of(Character.class);
    }
    ValueType known = byClass.get(type);
    if (known != null) {
      return known;
    }
    ValueClass wrapper = ValueClass.transparent(type);
    if (wrapper == null) {
      return define(type, type.getName(), null);
    }
    ValueType content = of(wrapper.content());
    ValueType wrapped = new ValueType(content.name(), wrapper, content, null);
    byClass.put(type, wrapped);
    return wrapped;
  }

  /** Whether a port of this class is one of what it wraps, as for a value class of a number. */
  public boolean standsForContent(Class<?> type) {
    ValueType own = of(type);
    return !own.equals(own.unwrapped()) && own.name().equals(own.unwrapped().name());
  }

  /** The type here that stands for one of another {@code Nodes}. */
  public ValueType like(ValueType other) {
    return switch (other.form()) {
      case OBJECT, ENUM -> of(other.javaType());
      case OPAQUE -> named(other.name());
      default -> other;
    };
  }

  /** The type that a value gives to an entry that has none yet. */
  public ValueType ofValue(Object value) {
    if (value instanceof Enum<?> constant) {
      return of(constant.getDeclaringClass());
    }
    // One entry should take any list, not only those of the class that it met first.
    for (Class<?> family : List.of(List.class, Set.class, Map.class, Queue.class)) {
      if (family.isInstance(value) && !byClass.containsKey(value.getClass())) {
        return of(family);
      }
    }
    return of(value.getClass()).unwrapped();
  }

  /** Gives a class a name for models and, optionally, a way to read its literals. */
  public ValueType define(Class<?> type, String name, @Nullable Function<String, ?> converter) {
    if (STANDARD_CLASSES.containsKey(type)) {
      throw new IllegalArgumentException(type.getName() + " is a built-in type");
    }
    ValueClass wrapper = ValueClass.transparent(type);
    ValueType defined =
        wrapper != null
            ? new ValueType(name, wrapper, of(wrapper.content()), converter)
            : ValueType.ofClass(name, type, converter, () -> immutability.holdsFor(type));
    byClass.put(type, defined);
    byName.put(type.getName(), defined);
    byName.put(name, defined);
    return defined;
  }

  /** Takes the user's word that objects of a class never change. */
  public void vouchFor(Class<?> type) {
    immutability.vouchFor(type);
  }

  public Immutability immutability() {
    return immutability;
  }
}
