package org.tickwood.examples.fusion;

import java.util.List;

/**
 * A position in metres, and how uncertain it is. A record of numbers cannot change, so the children
 * of a snapshot Parallel may share it.
 */
record Estimate(double x, double y, double variance) {
  /** Weighs each estimate by the inverse of its variance. */
  static Estimate fuse(List<Estimate> estimates) {
    double weight = estimates.stream().mapToDouble(it -> 1 / it.variance).sum();
    double x = estimates.stream().mapToDouble(it -> it.x / it.variance).sum();
    double y = estimates.stream().mapToDouble(it -> it.y / it.variance).sum();
    return new Estimate(x / weight, y / weight, 1 / weight);
  }
}
