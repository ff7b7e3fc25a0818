package org.tickwood.examples.evaluation;

import java.util.Arrays;

/** An occupancy grid of a square floor. It never changes: an obstacle gives a new one. */
public final class Grid {
  private static final double CELL_METRES = 0.025;
  private static final double STEP_METRES = 0.01;

  private final int side;
  private final boolean[] occupied;

  private Grid(int side, boolean[] occupied) {
    this.side = side;
    this.occupied = occupied;
  }

  public static Grid empty(double metres) {
    int side = cell(metres);
    return new Grid(side, new boolean[side * side]);
  }

  /** This floor with a box on it, between two corners. */
  public Grid withBox(double fromX, double fromY, double toX, double toY) {
    boolean[] cells = occupied.clone();
    for (int row = cell(fromY); row < cell(toY); row++) {
      Arrays.fill(cells, row * side + cell(fromX), row * side + cell(toX), true);
    }
    return new Grid(side, cells);
  }

  /** Whether a round robot stays on free floor at every centimetre of a route. */
  boolean isClear(Route route, double radius) {
    int steps = (int) (Math.abs(route.toX() - route.fromX()) / STEP_METRES) + 1;
    for (int step = 0; step <= steps; step++) {
      double share = (double) step / steps;
      if (!isFree(cell(route.x(share)), cell(route.y(share)), cell(radius))) {
        return false;
      }
    }
    return true;
  }

  private boolean isFree(int column, int row, int reach) {
    if (Math.min(column, row) < reach || Math.max(column, row) + reach >= side) {
      return false;
    }
    for (int up = -reach; up <= reach; up++) {
      for (int right = -reach; right <= reach; right++) {
        if (up * up + right * right <= reach * reach
            && occupied[(row + up) * side + column + right]) {
          return false;
        }
      }
    }
    return true;
  }

  private static int cell(double metres) {
    return (int) Math.round(metres / CELL_METRES);
  }
}
