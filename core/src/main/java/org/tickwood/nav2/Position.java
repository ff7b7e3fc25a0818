package org.tickwood.nav2;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place on the map in metres, as a scenario writes it: {@code "2,0.5"}, or x alone. */
record Position(double x, double y) {
  /** Without a value it is the origin. */
  static Position of(@Nullable Object value) {
    if (value == null || value instanceof Number) {
      return new Position(value instanceof Number x ? x.doubleValue() : 0, 0);
    }
    if (value instanceof String text) {
      String[] parts = text.split(",", 2);
      try {
        return new Position(
            Double.parseDouble(parts[0]), parts.length > 1 ? Double.parseDouble(parts[1]) : 0);
      } catch (NumberFormatException notANumber) {
        throw unreadable(value);
      }
    }
    throw unreadable(value);
  }

  /**
   * The positions of a path such as {@code "0,0; 1,0; 1,2"}. Any other text only names a path, as
   * stubs often do, and has none.
   */
  static List<Position> along(@Nullable Object path) {
    if (path instanceof List<?> positions) {
      return positions.stream().map(Position::of).toList();
    }
    if (path instanceof String text) {
      return text.contains(";")
          ? Stream.of(text.strip().split(";")).map(Position::of).toList()
          : List.of();
    }
    return path == null ? List.of() : List.of(of(path));
  }

  private static IllegalStateException unreadable(Object value) {
    return new IllegalStateException(
        "'%s' is not a position such as 2,0.5; to measure a type of your own, register a node with this ID"
            .formatted(value));
  }

  double distanceTo(Position other) {
    return Math.hypot(x - other.x, y - other.y);
  }
}
