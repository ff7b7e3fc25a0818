package org.tickwood.examples.conditions;

/** A position on the map, in metres. */
public record Pose(double x, double y) {
  public double distanceTo(Pose other) {
    return Math.hypot(x - other.x, y - other.y);
  }
}
