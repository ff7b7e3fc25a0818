package org.tickwood.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt word was meant to be. */
public final class Nearest {
  private static final int MOST_SLIPS = 3;

  private Nearest() {}

  /**
   * The closest of the names, if it is close enough for "did you mean": case and underscores aside,
   * one slip of the keyboard for every four letters. Of equally close names, the first.
   */
  public static Optional<String> to(String word, Collection<String> names) {
    String typed = fold(word);
    int fewest = Math.min(MOST_SLIPS, (typed.length() + 1) / 4) + 1;
    String nearest = null;
    long letters = letters(word);
    for (String name : names) {
      // Each slip drops at most one letter, which rules out most names at a glance.
      if (Long.bitCount(letters & ~letters(name)) >= fewest) {
        continue;
      }
      String meant = fold(name);
      if (!name.equals(word) && Math.abs(meant.length() - typed.length()) < fewest) {
        int slips = slips(typed, meant);
        if (slips < fewest) {
          fewest = slips;
          nearest = name;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** A bit for each ASCII letter and digit that occurs, in either case. */
  private static long letters(String word) {
    long letters = 0;
    for (int i = 0; i < word.length(); i++) {
      int digit = word.charAt(i) < 0x80 ? Character.digit(word.charAt(i), Character.MAX_RADIX) : -1;
      letters |= digit < 0 ? 0 : 1L << digit;
    }
    return letters;
  }

  /** Whether two names differ only in case and underscores. */
  public static boolean areAlike(String a, String b) {
    return fold(a).equals(fold(b));
  }

  static String fold(String word) {
    return word.toLowerCase(Locale.ROOT).replace("_", "");
  }

  /**
   * Letters added, dropped, changed or swapped with a neighbour. Counting stops past {@link
   * #MOST_SLIPS}, so the time is linear in the words' length.
   */
  private static int slips(String a, String b) {
    return slips(a, 0, b, 0, MOST_SLIPS + 1);
  }

  static int slips(String a, int fromA, String b, int fromB, int cap) {
    int i = fromA;
    int j = fromB;
    while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
      i++;
      j++;
    }
    if (cap == 0 || i == a.length() || j == b.length()) {
      return Math.min(cap, a.length() - i + b.length() - j);
    }
    int rest = slips(a, i + 1, b, j + 1, cap - 1);
    rest = slips(a, i + 1, b, j, rest);
    rest = slips(a, i, b, j + 1, rest);
    if (a.regionMatches(i + 1, b, j, 1) && b.regionMatches(j + 1, a, i, 1)) {
      rest = slips(a, i + 2, b, j + 2, rest);
    }
    return 1 + rest;
  }
}
