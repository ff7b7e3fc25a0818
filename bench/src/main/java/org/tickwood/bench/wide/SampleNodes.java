package org.tickwood.bench.wide;

import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** Trivial leaves with each sort of port, written as methods. */
final class SampleNodes {
  record Pose(double x, double y) {}

  private SampleNodes() {}

  static Nodes nodes() {
    return new Nodes()
        .type(Pose.class, text -> new Pose(Double.parseDouble(text), 0))
        .scan(SampleNodes.class)
        .longAction("Steps", Steps::new);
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

  private static final class Steps implements LongAction {
    private final IntInput count;
    private int left;

    Steps(Ports ports) {
      count = ports.inputInt("count");
    }

    @Override
    public Status start(Tick tick) {
      left = count.get(tick);
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      return --left > 0 ? Status.RUNNING : Status.SUCCESS;
    }
  }
}
