package org.tickwood.analysis;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.text.Words;

/** Guesses from a condition's ID whether it checks a stop button, a battery or a link. */
public final class GuardNames {
  private static final Set<String> STOPS = Set.of("estop", "emergency", "bumper", "killswitch");
  private static final Set<String> SUPPLIES =
      Set.of("battery", "link", "connection", "connected", "disconnected", "heartbeat", "comms");
  private static final Set<String> ADVERSE =
      Set.of(
          "low",
          "critical",
          "empty",
          "dead",
          "below",
          "lost",
          "down",
          "disconnected",
          "pressed",
          "triggered",
          "engaged");
  private static final Set<String> FAVOURABLE =
      Set.of(
          "ok",
          "okay",
          "good",
          "charged",
          "sufficient",
          "enough",
          "above",
          "released",
          "clear",
          "alive",
          "up",
          "connected",
          "healthy",
          "safe");

  private GuardNames() {}

  /** Whether an action's ID or name reads as the answer to a low battery or a lost link. */
  public static boolean isRemedy(String name) {
    return Words.of(name).stream()
        .anyMatch(word -> word.matches("(re)?charg.*|dock.*|home|return|land|brake|reconnect"));
  }

  /** The result on which work may go on; null if the ID does not read as such a check. */
  public static @Nullable Status safeResult(String id) {
    List<String> words = Words.of(id);
    boolean isStop =
        !Collections.disjoint(words, STOPS)
            || (words.contains("stop")
                && !Collections.disjoint(words, Set.of("e", "button", "pressed")));
    if (!isStop && Collections.disjoint(words, SUPPLIES)) {
      return null;
    }
    boolean isNegated = words.contains("not") || words.contains("no");
    if (!Collections.disjoint(words, ADVERSE)) {
      return Status.of(isNegated);
    } else if (!Collections.disjoint(words, FAVOURABLE) || (!isStop && words.contains("check"))) {
      return Status.of(!isNegated);
    }
    return isStop && !words.contains("check") ? Status.of(isNegated) : null;
  }
}
