package org.tickwood.bench.tick;

import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** The benchmark's four leaves, as a user would write them. */
public final class Leaves {
  private Leaves() {}

  /** As the README shows: annotated methods, and a class for the long action. */
  public static Nodes methods() {
    return new Nodes().scan(Leaves.class).longAction("Work", Work::new);
  }

  @AsCondition
  static boolean above(double value, double threshold) {
    return value > threshold;
  }

  @AsAction
  static void step(int weight) {
    Workload.checksum += weight;
  }

  @AsAction(output = "sum")
  static double add(double value) {
    return value + 1;
  }

  /** The same leaves as factories of lambdas. */
  public static Nodes lambdas() {
    return new Nodes()
        .condition(
            "Above",
            ports -> {
              DoubleInput value = ports.inputDouble("value");
              DoubleInput threshold = ports.inputDouble("threshold");
              return view -> value.get(view) > threshold.get(view);
            })
        .action(
            "Step",
            ports -> {
              IntInput weight = ports.inputInt("weight");
              return tick -> {
                Workload.checksum += weight.get(tick);
                return Status.SUCCESS;
              };
            })
        .action(
            "Add",
            ports -> {
              DoubleInput value = ports.inputDouble("value");
              DoubleOutput sum = ports.outputDouble("sum");
              return tick -> {
                sum.set(tick, value.get(tick) + 1);
                return Status.SUCCESS;
              };
            })
        .longAction("Work", Work::new);
  }

  /** RUNNING until its {@code ticks}-th call. */
  public static final class Work implements LongAction {
    private final IntInput ticks;
    private int left;

    public Work(Ports ports) {
      ticks = ports.inputInt("ticks");
    }

    @Override
    public Status start(Tick tick) {
      left = ticks.get(tick);
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      Workload.checksum += 1;
      return --left > 0 ? Status.RUNNING : Status.SUCCESS;
    }

    @Override
    public void halted(Tick tick) {
      Workload.checksum += 1000;
    }
  }
}
