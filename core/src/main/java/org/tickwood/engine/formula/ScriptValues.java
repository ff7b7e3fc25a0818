package org.tickwood.engine.formula;

import java.util.Map;
import org.tickwood.plan.Numbers;
import org.tickwood.plan.ValueType;
import org.tickwood.wiring.Fault;

/** How scripts read one sort of value as another. */
public final class ScriptValues {
  private static final Double TRUE = 1.0;
  private static final Double FALSE = 0.0;

  private ScriptValues() {}

  public static boolean isNumber(Object value) {
    return value instanceof Long || value instanceof Double;
  }

  static double number(Object value) {
    if (!isNumber(value)) {
      throw new Fault("a script needs a number, but has " + describe(value));
    }
    return ((Number) value).doubleValue();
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
    throw new Fault(describe(value) + " is neither true nor false; compare it with something");
  }

  /** A string that faces a number. */
  static double numberIn(Object value, Map<String, Long> constants) {
    if (!(value instanceof String text)) {
      return number(value);
    }
    if (text.equals("true") || text.equals("false")) {
      return text.equals("true") ? 1 : 0;
    }
    Long constant = constants.get(text);
    Double real = Numbers.realPrefix(text);
    return number(constant != null ? constant : real != null ? real : value);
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
