package org.tickwood.text;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads identifiers as words, for advice that goes by what a name suggests. */
public final class Words {
  private static final Pattern WORD = Pattern.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\\d+");

  /** What a port is called that tells how its node has fared. */
  private static final Set<String> OF_OUTCOMES =
      Set.of("error", "err", "status", "result", "code", "reason", "success", "feedback");

  private Words() {}

  /** In lower case: {@code IsBatteryOK} and {@code is_battery_ok} give the same three. */
  public static List<String> of(String name) {
    return WORD.matcher(name).results().map(word -> word.group().toLowerCase(Locale.ROOT)).toList();
  }

  /**
   * Equal for names with the same words and numbers in any order, as {@code pose_goal} and {@code
   * goalPose} are.
   */
  public static List<String> inAnyOrder(String name) {
    return of(name).stream().sorted().toList();
  }

  /** Such an output is written after a failure too, and is often wired for the host alone. */
  public static boolean nameAnOutcome(String port) {
    return !Collections.disjoint(of(port), OF_OUTCOMES);
  }
}
