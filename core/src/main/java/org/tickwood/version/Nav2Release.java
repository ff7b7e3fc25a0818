package org.tickwood.version;

import java.util.Locale;
import java.util.stream.Stream;

/** The releases of Nav2, oldest first. */
public enum Nav2Release {
  HUMBLE,
  JAZZY,
  KILTED,
  LYRICAL,
  /** The rules of the main branch. A tree may use the nodes and ports of any release. */
  MAIN;

  /**
   * The release of a name such as {@code jazzy}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Nav2Release of(String name) {
    return Stream.of(values())
        .filter(release -> release.name().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "'%s' is not a known release of Nav2; write humble, jazzy, kilted, lyrical or main"
                        .formatted(name)));
  }

  public boolean isBefore(Nav2Release other) {
    return compareTo(other) < 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
