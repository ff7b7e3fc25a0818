package org.tickwood.plan;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.kotlin.ValueClass;
import org.tickwood.model.Status;
import org.tickwood.text.Numbers;

/**
 * The type of a port or an entry.
 *
 * <p>Whatever its type, a <em>stored</em> value is a Long (integers, bools and enum constants), a
 * Double, a String, or a user's object.
 */
public final class ValueType {
  /** How values of a type are stored. */
  public enum Form {
    ANY,
    BOOL,
    INTEGER,
    ENUM,
    REAL,
    TEXT,
    /** A Java class. */
    OBJECT,
    /** Named by a model and otherwise unknown. Any value passes as it is. */
    OPAQUE
  }

  public static final ValueType ANY = simple("", Form.ANY, Object.class);
  public static final ValueType BOOL =
      new ValueType("bool", Form.BOOL, Boolean.class, 0, 1, null, null);
  public static final ValueType INT = integer("int", Integer.MIN_VALUE, Integer.MAX_VALUE);
  public static final ValueType LONG = integer("int64_t", Long.MIN_VALUE, Long.MAX_VALUE);
  public static final ValueType UNSIGNED = integer("unsigned int", 0, 0xFFFFFFFFL);
  public static final ValueType DOUBLE = simple("double", Form.REAL, Double.class);
  public static final ValueType STRING = simple("std::string", Form.TEXT, String.class);

  private static final Pattern POINTER = Pattern.compile("_ptr<|Ptr\\b|SharedQueue|\\*");
  private static final Pattern CONSTANT = Pattern.compile("\\bconst\\b|Const(Shared)?Ptr\\b");

  private final String name;
  private final Form form;
  private final Class<?> javaType;
  private final long least;
  private final long most;
  private final @Nullable Function<String, ?> converter;

  /** Null if it always is. Asked late, since a class may be vouched for after its first use. */
  private final @Nullable BooleanSupplier immutable;

  private final List<?> constants;

  /** Set for a Kotlin value class that is stored as its content. */
  private final @Nullable Wrapping wrapping;

  private record Wrapping(ValueClass wrapper, ValueType content) {}

  private ValueType(
      String name,
      Form form,
      Class<?> javaType,
      long least,
      long most,
      @Nullable Function<String, ?> converter,
      @Nullable BooleanSupplier immutable) {
    this.wrapping = null;
    this.name = name;
    this.form = form;
    this.javaType = javaType;
    this.least = least;
    this.most = most;
    this.converter = converter;
    this.immutable = immutable;
    this.constants = form == Form.ENUM ? List.of(javaType.getEnumConstants()) : List.of();
  }

  /**
   * The type of a value class, which Java code meets wrapped and everything else as its content.
   */
  ValueType(
      String name, ValueClass wrapper, ValueType content, @Nullable Function<String, ?> converter) {
    this.wrapping = new Wrapping(wrapper, content);
    this.name = name;
    this.form = content.form;
    this.javaType = wrapper.type();
    this.least = content.least;
    this.most = content.most;
    this.converter = converter;
    this.immutable = null;
    this.constants = List.of();
  }

  static ValueType simple(String name, Form form, Class<?> javaType) {
    return new ValueType(name, form, javaType, 0, 0, null, null);
  }

  static ValueType integer(String name, long least, long most) {
    Class<?> boxed =
        least >= Integer.MIN_VALUE && most <= Integer.MAX_VALUE ? Integer.class : Long.class;
    return integer(name, boxed, least, most);
  }

  static ValueType integer(String name, Class<?> boxed, long least, long most) {
    return new ValueType(name, Form.INTEGER, boxed, least, most, null, null);
  }

  static ValueType ofClass(
      String name,
      Class<?> type,
      @Nullable Function<String, ?> converter,
      @Nullable BooleanSupplier immutable) {
    return type.isEnum()
        ? new ValueType(
            name, Form.ENUM, type, 0, type.getEnumConstants().length - 1L, converter, null)
        : new ValueType(name, Form.OBJECT, type, 0, 0, converter, immutable);
  }

  public String name() {
    return name;
  }

  public Form form() {
    return form;
  }

  /** The class in which Java code meets values of this type. */
  public Class<?> javaType() {
    return javaType;
  }

  /** False if a value might change without its entry being written. */
  public boolean isImmutable() {
    return immutable == null || immutable.getAsBoolean();
  }

  /** Whether nothing is known of the class of its values. */
  public boolean isOpen() {
    return form == Form.ANY || form == Form.OPAQUE;
  }

  /** A C++ blackboard copies its values, but not what they point to, unless that is constant. */
  public boolean isMutablePointer() {
    return form == Form.OPAQUE && POINTER.matcher(name).find() && !CONSTANT.matcher(name).find();
  }

  public boolean isWhole() {
    return form == Form.BOOL || form == Form.INTEGER || form == Form.ENUM;
  }

  /** Whether this is a type of whole numbers with this one among them. */
  public boolean holds(long integer) {
    return isWhole() && integer >= least && integer <= most;
  }

  /** Whether a port of the other type may be wired to an entry of this one. */
  public boolean admits(ValueType port) {
    if (form == Form.ANY || port.form == Form.ANY || form == Form.TEXT || name.equals(port.name)) {
      return true;
    }
    if (form == Form.OBJECT && port.form == Form.OBJECT) {
      return javaType.isAssignableFrom(port.javaType) || port.javaType.isAssignableFrom(javaType);
    }
    if (wrapping != null || port.wrapping != null) {
      return unwrapped().admits(port.unwrapped());
    }
    // Durations are unsigned, yet people feed them from int entries.
    return isPair(port, INT, UNSIGNED) || standsFor(port) || port.standsFor(this);
  }

  /** The type of a value class's content; any other type itself. */
  ValueType unwrapped() {
    return wrapping == null ? this : wrapping.content;
  }

  private boolean isPair(ValueType other, ValueType a, ValueType b) {
    return (equals(a) && other.equals(b)) || (equals(b) && other.equals(a));
  }

  /** A Java class may well be the counterpart of a C++ type that only a model names. */
  private boolean standsFor(ValueType other) {
    return (form == Form.OBJECT || form == Form.ENUM) && other.form == Form.OPAQUE;
  }

  /** The stored form of a literal, or null if it is not one of this type. */
  public @Nullable Object parse(String text) {
    if (converter != null) {
      return convertText(converter, text);
    }
    return switch (form) {
      case ANY, TEXT, OPAQUE -> text;
      case BOOL -> parseBool(text);
      case INTEGER -> within(Numbers.integerPrefix(text));
      case ENUM -> parseConstant(text);
      case REAL -> Numbers.realPrefix(text);
      case OBJECT -> javaType.isInstance(text) ? text : null;
    };
  }

  /** The items of a list literal. A final {@code ;} is ignored. */
  public static List<String> split(String list) {
    List<String> items = List.of(list.split(";", -1));
    return items.get(items.size() - 1).isEmpty() ? items.subList(0, items.size() - 1) : items;
  }

  /** Whether {@link #parse} would drop the end of this text in silence. */
  public boolean misreads(String text) {
    int length = text.stripTrailing().length();
    return converter == null
        && ((form == Form.INTEGER && Numbers.integerLength(text) < length)
            || (form == Form.REAL && Numbers.realLength(text) < length));
  }

  /** A stored value as one of this type, or null if something would be lost. */
  public @Nullable Object convert(Object stored) {
    if (stored instanceof String text) {
      // The text that a value class holds has been through its converter already.
      return form == Form.TEXT ? text : parse(text);
    }
    boolean isNumber = stored instanceof Long || stored instanceof Double;
    return switch (form) {
      case ANY, OPAQUE -> stored;
      case BOOL, INTEGER, ENUM -> isNumber ? within(Numbers.exactInteger((Number) stored)) : null;
      case REAL -> isNumber ? exactReal((Number) stored) : null;
      case TEXT -> isNumber ? Numbers.print((Number) stored) : null;
      case OBJECT -> javaType.isInstance(stored) ? stored : null;
    };
  }

  /** A stored value as Java code expects it: a Boolean for a bool, an Integer for an int. */
  public Object toJava(Object stored) {
    if (wrapping != null) {
      return wrapping.wrapper.wrap(wrapping.content.toJava(stored));
    }
    if (javaType == Float.class && stored instanceof Double real) {
      return real.floatValue();
    }
    if (!(stored instanceof Number number) || !isWhole()) {
      return stored;
    }
    Long integer = within(Numbers.exactInteger(number));
    if (integer == null) {
      return stored;
    }
    if (form == Form.INTEGER) {
      return narrowed(integer);
    }
    return form == Form.BOOL ? (Object) (integer != 0) : constant(integer.intValue());
  }

  private Object narrowed(Long integer) {
    if (javaType == Integer.class) {
      return integer.intValue();
    }
    if (javaType == Short.class) {
      return integer.shortValue();
    }
    return javaType == Byte.class ? (Object) integer.byteValue() : integer;
  }

  /** The enum constant that is stored as this number. */
  public Object constant(int ordinal) {
    return constants.get(ordinal);
  }

  /** The stored form of any Java value. */
  @SuppressWarnings("EnumOrdinal") // Scripts see enums as numbers, as they do in C++.
  public static Object toStored(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? 1L : 0L;
    }
    if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      return ((Number) value).longValue();
    }
    if (value instanceof Float real) {
      return real.doubleValue();
    }
    if (value instanceof Enum<?> constant) {
      return (long) constant.ordinal();
    }
    ValueClass wrapper = ValueClass.transparent(value.getClass());
    return wrapper == null ? value : toStored(wrapper.unwrap(value));
  }

  private @Nullable Long within(@Nullable Long integer) {
    return integer != null && holds(integer) ? integer : null;
  }

  private @Nullable Object parseConstant(String text) {
    for (Object constant : constants) {
      if (((Enum<?>) constant).name().equals(text)) {
        return toStored(constant);
      }
    }
    // Status numbers differ from BehaviorTree.CPP's, which takes only names there anyway.
    return javaType != Status.class && Numbers.whole(text) instanceof Long number
        ? within(number)
        : null;
  }

  private static @Nullable Double exactReal(Number number) {
    double real = number.doubleValue();
    return number instanceof Double || number.equals(Numbers.exactInteger(real)) ? real : null;
  }

  private static @Nullable Long parseBool(String text) {
    return switch (text) {
      case "true", "True", "TRUE", "1" -> 1L;
      case "false", "False", "FALSE", "0" -> 0L;
      default -> null;
    };
  }

  private static @Nullable Object convertText(Function<String, ?> converter, String text) {
    try {
      Object value = converter.apply(text);
      return value == null ? null : toStored(value);
    } catch (RuntimeException rejected) {
      return null;
    }
  }

  /** What the type's converter says against a text, if it has one that throws. */
  @Nullable String objectionTo(String text) {
    try {
      if (converter != null) {
        Object unused = converter.apply(text);
      }
      return null;
    } catch (RuntimeException rejected) {
      return rejected.getMessage();
    }
  }

  /** Whether this is a class with all objects of the other class, and more. */
  boolean isWiderThan(ValueType other) {
    return form == Form.OBJECT
        && other.form == Form.OBJECT
        && javaType != other.javaType
        && javaType.isAssignableFrom(other.javaType);
  }

  /** What a literal of this type looks like, for messages. */
  public String expectation() {
    return switch (wrapping != null && converter != null ? Form.OBJECT : form) {
      case BOOL -> "true or false";
      case INTEGER -> "a whole number from " + least + " to " + most;
      case ENUM -> "one of " + constants;
      case REAL -> "a number such as 1.5";
      case OBJECT ->
          converter == null
              ? "a {key}, since " + name + " has no converter"
              : "text that the converter of " + name + " accepts";
      case ANY, TEXT, OPAQUE -> "any text";
    };
  }

  @Override
  public String toString() {
    return form == Form.ANY ? "any" : name;
  }
}
