package org.tickwood.ros2.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.ros2.cdr.FieldType;
import org.tickwood.ros2.cdr.Primitive;

/** Checks a constant or a default of an interface file, and writes it as a Java expression. */
final class Literals {
  private static final Pattern ELEMENT =
      Pattern.compile("\\G\\s*(\"(?:\\\\\"|[^\"])*+\"|'(?:\\\\'|[^'])*+'|[^,]+?)\\s*(?:,|$)");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?");
  private static final Pattern INTEGER = Pattern.compile("([-+]?)(0[xob])?([0-9a-f]{1,64})");
  private static final Map<String, Integer> RADIXES = Map.of("0x", 16, "0o", 8, "0b", 2, "", 10);

  private Literals() {}

  static String of(FieldType type, String text) {
    if (type.shape() == FieldType.Shape.SINGLE) {
      return single(type, text);
    }
    if (!text.startsWith("[") || !text.endsWith("]")) {
      throw new IllegalArgumentException("the default of an array is written as [a, b]");
    }
    String inner = text.substring(1, text.length() - 1).strip();
    List<String> elements = new ArrayList<>();
    int end = 0;
    for (Matcher element = ELEMENT.matcher(inner); element.find(); end = element.end()) {
      elements.add(single(type, element.group(1)));
    }
    if (end < inner.length()) {
      throw new IllegalArgumentException("an element of " + text + " is missing");
    }
    type.checkLength(elements.size());
    return "List.of(" + String.join(", ", elements) + ")";
  }

  /** What one element is when the file gives no default. */
  static String zero(FieldType type) {
    return single(type, type.isString() ? "" : "0");
  }

  private static String single(FieldType type, String text) {
    if (type.isString()) {
      return string(type, text);
    }
    Primitive primitive =
        type.primitive()
            .orElseThrow(() -> new IllegalArgumentException("a message cannot be given a value"));
    String lower = text.toLowerCase(Locale.ROOT);
    return switch (primitive) {
      case BOOL -> bool(lower);
      case FLOAT32 -> decimal(lower, "Float", "f");
      case FLOAT64 -> decimal(lower, "Double", "");
      default -> integer(primitive, lower);
    };
  }

  private static String bool(String text) {
    return switch (text) {
      case "true", "1" -> "true";
      case "false", "0" -> "false";
      default -> throw new IllegalArgumentException("'" + text + "' is not true, false, 1 or 0");
    };
  }

  private static String decimal(String text, String box, String suffix) {
    if (text.matches("[-+]?nan")) {
      return box + ".NaN";
    }
    if (text.matches("[-+]?inf(inity)?")) {
      return box + (text.startsWith("-") ? ".NEGATIVE_INFINITY" : ".POSITIVE_INFINITY");
    }
    if (!DECIMAL.matcher(text).matches()) {
      throw new IllegalArgumentException("'" + text + "' is not a number such as 1.5");
    }
    String digits =
        suffix.isEmpty() ? Double.valueOf(text).toString() : Float.valueOf(text).toString();
    if (digits.endsWith("Infinity")) {
      throw new IllegalArgumentException(text + " is out of range");
    }
    return digits + suffix;
  }

  private static String integer(Primitive primitive, String text) {
    Matcher parts = INTEGER.matcher(text);
    int radix = parts.matches() ? RADIXES.getOrDefault(Objects.toString(parts.group(2), ""), 0) : 0;
    if (radix == 0 || parts.group(3).chars().anyMatch(digit -> Character.digit(digit, radix) < 0)) {
      throw new IllegalArgumentException("'" + text + "' is not an integer");
    }
    BigInteger value = new BigInteger(parts.group(1) + parts.group(3), radix);
    int bits = primitive.size() * Byte.SIZE;
    if (primitive.isUnsigned()
        ? value.signum() < 0 || value.bitLength() > bits
        : value.bitLength() >= bits) {
      throw new IllegalArgumentException(text + " is out of range for " + primitive.rosName());
    }
    Class<?> type = primitive.javaType();
    return type == long.class
        ? value.longValue() + "L"
        : (type == int.class ? "" : "(" + type + ") ") + value;
  }

  private static String string(FieldType type, String text) {
    String value = text;
    if (text.matches("(?s)\".*\"|'.*'")) {
      String quote = text.substring(0, 1);
      value = text.substring(1, text.length() - 1).replace("\\" + quote, quote);
    }
    type.checkStringBytes(value.getBytes(UTF_8).length);
    StringBuilder literal = new StringBuilder("\"");
    value.chars().forEach(unit -> literal.append(escaped((char) unit)));
    return literal.append('"').toString();
  }

  /** Only ASCII is written, so the source reads the same in any encoding. */
  private static String escaped(char unit) {
    if (unit == '"' || unit == '\\') {
      return "\\" + unit;
    }
    if (unit < ' ' || unit > '~') {
      return (unit < ' ' ? "\\%03o" : "\\u%04x").formatted((int) unit);
    }
    return String.valueOf(unit);
  }
}
