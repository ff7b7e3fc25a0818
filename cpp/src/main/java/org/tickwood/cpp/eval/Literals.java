package org.tickwood.cpp.eval;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads C++ literals. */
final class Literals {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);
  private static final Pattern DECIMAL =
      Pattern.compile("([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?)[ful]*");
  private static final Pattern WHOLE = Pattern.compile("(-?0(?:x[0-9a-f]{1,15}|[0-7]{1,20}))[ul]*");

  private Literals() {}

  static Value string(String literal) {
    int end = literal.lastIndexOf('"');
    if (end <= literal.indexOf('"')) {
      return Value.Plain.UNKNOWN;
    }
    String text =
        ESCAPE
            .matcher(literal.substring(literal.indexOf('"') + 1, end))
            .replaceAll(
                escape ->
                    switch (escape.group(1)) {
                      case "n" -> "\n";
                      case "t" -> "\t";
                      case "\n" -> "";
                      default -> Matcher.quoteReplacement(escape.group(1));
                    });
    return new Value.Constant(text, true);
  }

  static Value number(String literal) {
    String plain = literal.replace("'", "").toLowerCase(Locale.ROOT);
    Matcher whole = WHOLE.matcher(plain);
    if (whole.matches()) {
      return new Value.Constant(Long.decode(whole.group(1)).toString(), false);
    }
    Matcher decimal = DECIMAL.matcher(plain);
    return decimal.matches()
        ? new Value.Constant(
            decimal.group(1).replaceFirst("\\.$", ".0").replaceFirst("^(-?)\\.", "$10."), false)
        : Value.Plain.UNKNOWN;
  }

  /** Two strings, one after the other. */
  static Value join(Value first, Value second) {
    return first.string() != null && second.string() != null && first.string().length() < 10_000
        ? new Value.Constant(first.string() + second.string(), true)
        : Value.Plain.UNKNOWN;
  }

  static Value negate(Value value) {
    return value instanceof Value.Constant number && !number.isString()
        ? number(number.text().startsWith("-") ? number.text().substring(1) : "-" + number.text())
        : Value.Plain.UNKNOWN;
  }
}
