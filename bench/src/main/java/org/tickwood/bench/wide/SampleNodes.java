package org.tickwood.bench.wide;

import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.bench.tick.Leaves;

/** Trivial leaves with each sort of port, written as methods. */
final class SampleNodes {
  record Pose(double x, double y) {}

  private SampleNodes() {}

  static Nodes nodes() {
    return new Nodes()
        .type(Pose.class, text -> new Pose(Double.parseDouble(text), 0))
        .scan(SampleNodes.class)
        .longAction("Work", Leaves.Work::new);
  }

  @AsCondition
  static boolean above(double value, double threshold) {
    return value > threshold;
  }

  @AsCondition
  static boolean isNamed(String text, String other) {
    return !text.equals(other);
  }

  @AsAction(output = "nearer")
  static Pose nearer(Pose a, Pose b) {
    return a.x() < b.x() ? a : b;
  }

  @AsAction(blocking = true)
  static void block() {}
}
