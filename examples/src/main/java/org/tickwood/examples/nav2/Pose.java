package org.tickwood.examples.nav2;

/** A place on the map, in metres. */
public record Pose(double x, double y) {
  /** Reads {@code 1.5;2}. */
  public static Pose parse(String text) {
    String[] parts = text.split(";", -1);
    if (parts.length != 2) {
      throw new IllegalArgumentException("a pose is x;y");
    }
    return new Pose(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
  }

  double distanceTo(Pose other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  Pose towards(Pose target, double metres) {
    double share = metres / distanceTo(target);
    return share >= 1 ? target : new Pose(x + (target.x - x) * share, y + (target.y - y) * share);
  }
}
