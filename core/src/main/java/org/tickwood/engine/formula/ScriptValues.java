package org.tickwood.engine.formula;

import java.util.Map;
import org.tickwood.plan.ValueType;
import org.tickwood.text.Numbers;
import org.tickwood.wiring.Fault;

/** How scripts read one sort of value as another. */
public final class ScriptValues {
  private static final Double TRUE = 1.0;
  private static final Double FALSE = 0.0;

  private ScriptValues() {}

  public static boolean isNumber(Object value) {
    return value instanceof Long || value instanceof Double;
  }

  static Number number(Object value) {
    if (!isNumber(value)) {
      throw new Fault("a script needs a number, but has " + describe(value));
    }
    return (Number) value;
  }

  static Object real(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  static long whole(Object value) {
    Long whole = isNumber(value) ? Numbers.exactInteger((Number) value) : null;
    if (whole == null) {
      throw new Fault("a bitwise operator needs whole numbers, but has " + describe(value));
    }
    return whole;
  }

  static boolean truth(Object value) {
    if (value instanceof Double real) {
      return real != 0;
    }
    if (value instanceof Long integer && ValueType.BOOL.holds(integer)) {
      return integer == 1;
    }
    if (Numbers.isLarge(value)) {
      // It may be an operator's result, as of a test for a high bit.
      return true;
    }
    throw new Fault(describe(value) + " is neither true nor false; compare it with something");
  }

  /** An integer as a real, unless it is large. Constants and operators give that. */
  static Number realUnlessLarge(long value) {
    return Numbers.isLarge(value) ? (Number) value : (Number) (double) value;
  }

  /** A string that faces a number. It is a real, unless that would change it. */
  static Number numberIn(Object value, Map<String, Long> constants) {
    if (!(value instanceof String text)) {
      return number(value);
    }
    if (text.equals("true") || text.equals("false")) {
      return text.equals("true") ? 1.0 : 0.0;
    }
    Long constant = constants.get(text);
    if (constant != null) {
      return realUnlessLarge(constant);
    }
    Number whole = Numbers.whole(text);
    Number number = Numbers.isLarge(whole) ? whole : Numbers.realPrefix(text);
    return number(number != null ? number : value);
  }

  static String text(Object value) {
    if (value instanceof String text) {
      return text;
    }
    if (!isNumber(value)) {
      throw new Fault("'..' joins strings and numbers, but has " + describe(value));
    }
    return Numbers.print((Number) value);
  }

  public static String describe(Object value) {
    return value instanceof String
        ? "the string '" + value + "'"
        : isNumber(value) ? "the number " + value : "a " + value.getClass().getSimpleName();
  }
}
