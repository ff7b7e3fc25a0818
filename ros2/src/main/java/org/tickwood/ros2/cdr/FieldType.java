package org.tickwood.ros2.cdr;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The type of one field, as an interface file writes it.
 *
 * @param element a primitive, {@code string}, or the name of a message
 * @param stringBound the most bytes that a string may have
 * @param length of an array, or the most elements that a sequence may have
 */
public record FieldType(String element, int stringBound, Shape shape, int length) {
  public static final int UNBOUNDED = Integer.MAX_VALUE;

  private static final Pattern SYNTAX =
      Pattern.compile(
          "(?<element>[A-Za-z][\\w/]*)((?<=^w?string)<=(?<bound>[1-9]\\d{0,8}))?"
              + "(?<list>\\[((?<atMost><=)?(?<length>[1-9]\\d{0,8}))?])?");

  /** How many values a field holds. */
  public enum Shape {
    SINGLE,
    /** A fixed number, which is not sent. */
    ARRAY,
    SEQUENCE
  }

  public static FieldType parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "'"
              + text
              + "' is not a type such as int32, string<=8, pkg/Name[], bool[3] or bool[<=3]");
    }
    boolean fixed = parts.group("length") != null && parts.group("atMost") == null;
    Shape shape = parts.group("list") == null ? Shape.SINGLE : fixed ? Shape.ARRAY : Shape.SEQUENCE;
    return new FieldType(
        parts.group("element"), limit(parts, "bound"), shape, limit(parts, "length"));
  }

  /** The type that a component's {@link RosType} gives, or else its Java type. */
  public static FieldType of(RecordComponent component) {
    RosType declared = component.getAnnotation(RosType.class);
    if (declared != null) {
      return parse(declared.value());
    }
    Class<?> held = elementClass(component);
    String element =
        Primitive.of(held)
            .map(Primitive::rosName)
            .orElse(held == String.class ? "string" : "Message");
    return parse(component.getType() == List.class ? element + "[]" : element);
  }

  /** The class of a list's elements, or else of the component itself. */
  public static Class<?> elementClass(RecordComponent component) {
    return component.getType() == List.class
            && component.getGenericType() instanceof ParameterizedType generic
            && generic.getActualTypeArguments()[0] instanceof Class<?> element
        ? element
        : component.getType();
  }

  private static int limit(Matcher parts, String group) {
    String digits = parts.group(group);
    return digits == null ? UNBOUNDED : Integer.parseInt(digits);
  }

  public Optional<Primitive> primitive() {
    return Primitive.named(element);
  }

  public boolean isString() {
    return element.equals("string");
  }

  @Override
  public String toString() {
    String atMost = shape == Shape.SEQUENCE ? "<=" : "";
    return element
        + (stringBound == UNBOUNDED ? "" : "<=" + stringBound)
        + (shape == Shape.SINGLE ? "" : length == UNBOUNDED ? "[]" : "[" + atMost + length + "]");
  }

  /** Refuses a number of elements that this array or sequence cannot have. */
  public void checkLength(int count) {
    if (shape == Shape.ARRAY ? count != length : count > length) {
      String allowed = shape == Shape.ARRAY ? "exactly " : "at most ";
      throw new CdrException(count + " elements, where the type has " + allowed + length);
    }
  }

  /** Refuses a string that is over the bound. */
  public void checkStringBytes(int count) {
    if (count > stringBound) {
      throw new CdrException(
          "a string of " + count + " bytes, where the type has at most " + stringBound);
    }
  }
}
