package org.tickwood.cli.run;

import java.util.Objects;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.cli.WrongCall;
import org.tickwood.plan.ValueType;
import org.tickwood.text.Numbers;

/** The values of {@code --set}. */
final class EntryText {
  private EntryText() {}

  static void store(Instance instance, String key, String text) {
    ValueType type = instance.program().plan().scopes().get(0).resolve(key).type();
    if (type.misreads(text)) {
      throw new WrongCall(
          "--set: '" + key + "' takes " + type.expectation() + ", not '" + text + "'");
    }
    try {
      Entry entry = instance.program().entry(key);
      instance.set(entry, type.equals(ValueType.ANY) ? untyped(text) : text);
    } catch (IllegalArgumentException rejected) {
      throw new WrongCall("--set: " + rejected.getMessage());
    }
  }

  /** No port says what the entry holds, and scripts do not calculate with text. */
  private static Object untyped(String text) {
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    return Objects.requireNonNullElse(Numbers.whole(text), text);
  }
}
