package org.tickwood.model;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a condition's answer changes, from strictest to loosest. XML spells it {@code _kind}. */
public enum Kind {
  /** Never skipped, and must watch the work that it guards. */
  SAFETY,
  /** Never skipped. */
  LIVE,
  /** Changes with time alone. Skipped only by {@code _cache_ms}. */
  TIMED,
  /** No kind was given. Skipped only where an attribute asks for it. */
  UNSPECIFIED,
  /** A function of its inputs: skipped while none of them has been written. */
  PURE,
  /** Skipped after a SUCCESS, until its nearest reactive ancestor finishes or is halted. */
  INVARIANT;

  public boolean isStricterThan(Kind other) {
    return compareTo(other) < 0;
  }

  /** Whether this is safety or live. */
  public boolean isNeverSkipped() {
    return isStricterThan(TIMED);
  }

  /** The kind that XML spells so. */
  public static Optional<Kind> named(String text) {
    return Stream.of(values()).filter(k -> k != UNSPECIFIED && k.toString().equals(text)).findAny();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
