package org.tickwood.builtin;

import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.ValueType;
import org.tickwood.text.Numbers;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/** When a Switch takes two texts for equal, in the versions that differ from the newest. */
final class OlderSwitchEquality {
  private OlderSwitchEquality() {}

  /** Null for a version that does not differ. */
  static @Nullable BiPredicate<String, String> of(
      BtcppVersion version, Map<String, Long> constants, BiPredicate<Number, Number> equality) {
    if (version.has(Quirk.SWITCH_COMPARES_TEXT)) {
      return String::equals;
    }
    return version.has(Quirk.SWITCH_COMPARES_PREFIXES)
        ? (a, b) -> a.equals(b) || startAlike(a, b, constants, equality)
        : null;
  }

  /** So 1.2 equals 1.7, and 3rd equals 3. */
  private static boolean startAlike(
      String a, String b, Map<String, Long> constants, BiPredicate<Number, Number> equality) {
    Object integer = integer(a, constants);
    if (integer != null && integer.equals(integer(b, constants))) {
      return true;
    }
    Number x = number(a);
    Number y = number(b);
    return x != null && y != null && equality.test(x, y);
  }

  private static @Nullable Number number(String text) {
    Number whole = Numbers.whole(text);
    return whole != null ? whole : Numbers.realPrefix(text);
  }

  private static @Nullable Object integer(String text, Map<String, Long> constants) {
    return constants.containsKey(text) ? constants.get(text) : ValueType.INT.parse(text);
  }
}
