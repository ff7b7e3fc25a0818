package org.tickwood.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A set of names that finds the one which a word misspells. It is stricter than {@link Nearest},
 * since here the nearness is the only evidence of a mistake.
 */
public final class Typos {
  private static final int LEAST_LETTERS = 4;

  /** Keeps a search short among thousands of generated names. */
  private static final int MOST_COMPARED = 500;

  private record Name(String written, String folded) {}

  /** Names with other digits are other names, as {@code goal_1} and {@code goal_2} are. */
  private final Map<String, List<Name>> byDigits = new HashMap<>();

  public Typos(Collection<String> names) {
    for (String name : names) {
      List<Name> alike = byDigits.computeIfAbsent(digits(name), unused -> new ArrayList<>());
      if (alike.size() < MOST_COMPARED) {
        alike.add(new Name(name, Nearest.fold(name)));
      }
    }
  }

  /** The name that differs from the word only in case and underscores, else by one slip. */
  public Optional<String> meantBy(String word) {
    Name typed = new Name(word, Nearest.fold(word.strip()));
    String meant = null;
    for (Name name : byDigits.getOrDefault(digits(word), List.of())) {
      if (name.folded().equals(typed.folded())) {
        if (!name.written().equals(word)) {
          return Optional.of(name.written());
        }
      } else if (meant == null && isSlip(typed, name)) {
        meant = name.written();
      }
    }
    return Optional.ofNullable(meant);
  }

  private static boolean isSlip(Name a, Name b) {
    int shorter = Math.min(a.folded().length(), b.folded().length());
    int longer = Math.max(a.folded().length(), b.folded().length());
    return longer >= LEAST_LETTERS
        && longer - shorter <= 1
        && sharesAnEnd(a.folded(), b.folded())
        && Nearest.slips(a.folded(), 0, b.folded(), 0, 2) == 1
        && !isPlural(a.folded(), b.folded())
        && !isPlural(b.folded(), a.folded())
        && !withoutTags(a.written()).equals(withoutTags(b.written()));
  }

  /** One slip leaves one end alone, and this rules out most names at a glance. */
  private static boolean sharesAnEnd(String a, String b) {
    return a.charAt(0) == b.charAt(0) || a.charAt(a.length() - 1) == b.charAt(b.length() - 1);
  }

  private static boolean isPlural(String many, String one) {
    return !one.endsWith("s") && many.equals(one + "s");
  }

  /** A word of one letter tells siblings apart: {@code pose_x} and {@code pose_y}, or MoveA. */
  private static String withoutTags(String name) {
    return Stream.of(name.split("_|(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])"))
        .filter(word -> word.length() > 1)
        .collect(Collectors.joining());
  }

  private static String digits(String name) {
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      if (Character.isDigit(name.charAt(i))) {
        digits.append(name.charAt(i));
      }
    }
    return digits.toString();
  }
}
