package org.tickwood.text;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Asks {@link Nearest} about many words among the same names. Thousands of wrong words are no
 * slips, so after a fixed amount of work the rest get no suggestion.
 */
public final class Spellings {
  private static final long MOST_COMPARISONS = 100_000;

  private final Collection<String> names;
  private final Map<String, Optional<String>> answers = new HashMap<>();

  public Spellings(Collection<String> names) {
    this.names = names;
  }

  public Optional<String> nearestTo(String word) {
    return (long) answers.size() * names.size() > MOST_COMPARISONS
        ? answers.getOrDefault(word, Optional.empty())
        : answers.computeIfAbsent(word, first -> Nearest.to(word, names));
  }
}
