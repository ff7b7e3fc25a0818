package org.tickwood.examples.patrol;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.tickwood.Clock;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.model.Status;

/** Runs the patrol at ten ticks a second: {@code Patrol examples/patrol.xml}. */
public final class Patrol {
  private Patrol() {}

  public static void main(String[] arguments) throws IOException {
    Robot robot = new Robot();
    System.out.println(run(Path.of(arguments[0]), robot, Clock.SYSTEM) + " " + robot.log);
  }

  static Status run(Path file, Robot robot, Clock clock) throws IOException {
    Nodes nodes = new Nodes();
    new PatrolNodes(robot).register(nodes);
    Program program = new Loader(nodes).load(file);
    Instance instance = program.newInstance(robot, clock);
    return new Runner(instance, Duration.ofMillis(100)).run().orElseThrow();
  }
}
