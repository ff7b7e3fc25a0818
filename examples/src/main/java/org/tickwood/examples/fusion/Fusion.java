package org.tickwood.examples.fusion;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.Input;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;

/**
 * Drives to where both sensors together put the target: {@code Fusion
 * examples/parallel/fusion.xml}.
 */
public final class Fusion {
  private static final Estimate CAMERA = new Estimate(4.0, 1.0, 1.0);
  private static final Estimate LIDAR = new Estimate(5.0, 2.0, 0.25);

  private Fusion() {}

  public static void main(String[] arguments) throws IOException {
    Nodes nodes = nodes(goal -> System.out.println("driving to " + goal));
    new Loader(nodes).load(Path.of(arguments[0])).newInstance().tick();
  }

  static Nodes nodes(Consumer<Estimate> drive) {
    return new Nodes()
        .merge("fuse", Estimate.class, Estimate::fuse)
        .action("LocateWithCamera", ports -> locate(ports, CAMERA))
        .action("LocateWithLidar", ports -> locate(ports, LIDAR))
        .action("DriveTo", ports -> driveTo(ports, drive));
  }

  private static Action locate(Ports ports, Estimate reading) {
    Output<Estimate> position = ports.output("position", Estimate.class);
    return tick -> {
      position.set(tick, reading);
      return Status.SUCCESS;
    };
  }

  private static Action driveTo(Ports ports, Consumer<Estimate> drive) {
    Input<Estimate> position = ports.input("position", Estimate.class);
    return tick -> {
      drive.accept(position.get(tick));
      return Status.SUCCESS;
    };
  }
}
