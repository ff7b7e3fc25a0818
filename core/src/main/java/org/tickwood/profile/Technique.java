package org.tickwood.profile;

import java.util.Locale;

/** What fits a condition, going by one run. It is a suggestion, and nothing acts on it. */
public enum Technique {
  /** It must not be skipped. */
  NEVER_SKIP,
  /** It is being skipped already. */
  IN_USE,
  INVARIANT,
  PURE,
  TIME_CACHE,
  EVENT_CACHE,
  ASYNC,
  /** Nothing would save much. */
  NONE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
