package org.tickwood.examples.nav2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;

class NavigationTest {
  private final Rover rover = new Rover();

  private Optional<Status> navigate() throws IOException {
    Nodes nodes = new Nodes();
    new NavigationNodes().register(nodes);
    Program program = new Loader(nodes).load(Path.of("nav2/navigate.xml"));
    Instance instance = program.newInstance(rover, new VirtualClock());
    instance.set("goal", "1.25;0");
    return new Runner(instance, Duration.ofMillis(100)).run();
  }

  @Test
  void itReplansTwiceASecondOnItsWay() throws IOException {
    assertThat(navigate()).contains(Status.SUCCESS);
    assertThat(rover.pose).isEqualTo(new Pose(1.25, 0));
    assertThat(rover.plans).isEqualTo(3);
  }

  @Test
  void itClearsAPhantomObstacleAndGoesOn() throws IOException {
    rover.seesPhantom = true;
    assertThat(navigate()).contains(Status.SUCCESS);
    assertThat(rover.plans).isEqualTo(4);
  }
}
