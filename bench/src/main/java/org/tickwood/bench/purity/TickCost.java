package org.tickwood.bench.purity;

import java.util.Locale;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Implementation;
import org.tickwood.xml.XmlReader;

/** Ticks 100 conditions that were verified, and the same as stand-ins, which are not. */
public final class TickCost {
  private static final int CONDITIONS = 100;
  private static final int ROUNDS = 20;
  private static final int TICKS = 100_000;

  private TickCost() {}

  public static void main(String[] arguments) {
    Implementation code =
        new Implementation.OfCondition(
            ports -> {
              DoubleInput level = ports.inputDouble("level");
              return view -> level.get(view) > 20;
            });
    Instance verified = instance(new Loader(new Nodes().register("IsCharged", code)));
    Instance unverified = instance(new Loader(new Nodes()).standIns((node, model) -> code));
    double with = Double.MAX_VALUE;
    double without = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      with = Math.min(with, nanosPerTick(verified));
      without = Math.min(without, nanosPerTick(unverified));
    }
    System.out.printf(
        Locale.ROOT,
        "a tick of %d conditions: %.1f ns verified, %.1f ns not (best of %d)%n",
        CONDITIONS,
        with,
        without,
        ROUNDS);
  }

  private static Instance instance(Loader loader) {
    String xml =
        """
        <root BTCPP_format="4">
          <BehaviorTree ID="Main"><Sequence>%s</Sequence></BehaviorTree>
          <TreeNodesModel>
            <Condition ID="IsCharged"><input_port name="level" type="double"/></Condition>
          </TreeNodesModel>
        </root>
        """
            .formatted("<IsCharged level='{level}'/>".repeat(CONDITIONS));
    return loader
        .engine(Engine.GENERATED)
        .entry("level", 50.0)
        .load(XmlReader.read("guards.xml", xml))
        .newInstance();
  }

  private static double nanosPerTick(Instance instance) {
    long start = System.nanoTime();
    for (int tick = 0; tick < TICKS; tick++) {
      if (instance.tick() != Status.SUCCESS) {
        throw new IllegalStateException("every condition should hold");
      }
    }
    return (double) (System.nanoTime() - start) / TICKS;
  }
}
