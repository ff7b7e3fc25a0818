package org.tickwood.examples.evaluation;

/** An arc across the floor, from one end of an aisle to the other. Lengths are in metres. */
public record Route(double fromX, double toX, double y, double bulge) {
  /** The position at a share of the way, from 0 to 1. */
  double x(double share) {
    return fromX + share * (toX - fromX);
  }

  double y(double share) {
    return y + 4 * bulge * share * (1 - share);
  }
}
