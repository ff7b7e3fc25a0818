package org.tickwood.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and prints numbers as BehaviorTree.CPP does. */
public final class Numbers {
  /** Up to here, a double holds every integer. */
  public static final long LARGEST_EXACT = 1L << 53;

  private static final double TOLERANCE = 0x1p-23;

  private static final Pattern REAL_WORD =
      Pattern.compile("-?(inf(inity)?|nan)", Pattern.CASE_INSENSITIVE);

  private Numbers() {}

  /** Whether a value is an integer beyond {@link #LARGEST_EXACT}. */
  public static boolean isLarge(@Nullable Object value) {
    return value instanceof Long integer && isLarge(integer.longValue());
  }

  public static boolean isLarge(long integer) {
    return integer < -LARGEST_EXACT || integer > LARGEST_EXACT;
  }

  /** Equality of reals as scripts and Switch see it. */
  public static boolean areClose(double a, double b) {
    return a == b || Math.abs(a - b) <= TOLERANCE;
  }

  /** A Long or a Double if the whole text is one, else null. */
  public static @Nullable Number whole(String text) {
    if (!text.isEmpty() && integerLength(text) == text.length()) {
      Long integer = integerPrefix(text);
      if (integer != null) {
        return integer;
      }
    }
    return realLength(text) == text.length() ? realPrefix(text) : null;
  }

  /** An integer has no decimals, and a real has six. */
  public static String print(Number number) {
    if (!(number instanceof Double real)) {
      return number.toString();
    }
    if (!Double.isFinite(real)) {
      return real.isNaN() ? "nan" : real > 0 ? "inf" : "-inf";
    }
    String sign = Math.copySign(1, real) < 0 ? "-" : "";
    return sign
        + new BigDecimal(Math.abs(real)).setScale(6, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** The number as a Long if nothing is lost, else null. */
  public static @Nullable Long exactInteger(Number number) {
    if (number instanceof Long integer) {
      return integer;
    }
    double real = number.doubleValue();
    return real == Math.rint(real) && real >= -0x1p63 && real < 0x1p63 ? (long) real : null;
  }

  /** The real that the text starts with, or null. */
  public static @Nullable Double realPrefix(String text) {
    String digits = text.substring(0, realLength(text));
    if (digits.isEmpty()) {
      return null;
    }
    char last = Character.toLowerCase(digits.charAt(digits.length() - 1));
    if (Character.isLetter(last)) {
      return last == 'n'
          ? Double.NaN
          : (digits.startsWith("-") ? -1 : 1) * Double.POSITIVE_INFINITY;
    }
    double real = Double.parseDouble(digits);
    return Double.isInfinite(real) ? null : real;
  }

  public static @Nullable Long integerPrefix(String text) {
    try {
      return Long.parseLong(text, 0, integerLength(text), 10);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  public static int integerLength(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    int end = skipDigits(text, start);
    return end == start ? 0 : end;
  }

  public static int realLength(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    int point = skipDigits(text, start);
    int end = text.startsWith(".", point) ? skipDigits(text, point + 1) : point;
    if (point == start && end <= point + 1) {
      Matcher word = REAL_WORD.matcher(text);
      return word.lookingAt() ? word.end() : 0;
    }
    if (!text.regionMatches(true, end, "e", 0, 1)) {
      return end;
    }
    int exponent =
        text.startsWith("-", end + 1) || text.startsWith("+", end + 1) ? end + 2 : end + 1;
    int exponentEnd = skipDigits(text, exponent);
    return exponentEnd > exponent ? exponentEnd : end;
  }

  private static int skipDigits(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }
}
