package org.tickwood.model;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a condition's result can change, and so whether Tickwood may reuse an earlier result. In XML
 * it is the attribute {@code _kind}, as in {@code _kind="safety"}. The constants go from strictest
 * to loosest.
 */
public enum Kind {
  /**
   * Keeps someone safe, as a stop button does. It is never cached, and the tree is refused unless
   * the condition can always stop the actions that it guards.
   */
  SAFETY,
  /**
   * Can change at any moment, as "is the path clear?" can. It is never cached, and there is a
   * warning unless it can always stop the actions that it guards.
   */
  LIVE,
  /** Changes with time alone. It is cached only if {@code _cache_ms} says so. */
  TIMED,
  /** No kind was given. It is cached only if an attribute such as {@code _cache_ms} says so. */
  UNSPECIFIED,
  /** Depends on its input ports alone. Its result is reused until one of them is written. */
  PURE,
  /**
   * Stays SUCCESS once it has succeeded. It is not evaluated again until its nearest reactive
   * ancestor finishes or is halted.
   */
  INVARIANT;

  public boolean isStricterThan(Kind other) {
    return compareTo(other) < 0;
  }

  /** Whether this is safety or live. */
  public boolean isNeverSkipped() {
    return isStricterThan(TIMED);
  }

  /** The kind with this name in XML, if there is one. */
  public static Optional<Kind> named(String text) {
    return Stream.of(values()).filter(k -> k != UNSPECIFIED && k.toString().equals(text)).findAny();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
