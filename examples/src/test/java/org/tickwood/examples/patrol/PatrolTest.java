package org.tickwood.examples.patrol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;

class PatrolTest {
  private final Robot robot = new Robot();

  @Test
  void itReportsTheMeanOfBothProbesInEveryRoom() throws IOException {
    assertThat(Patrol.run(Path.of("patrol.xml"), robot, new VirtualClock()))
        .isEqualTo(Status.SUCCESS);
    assertThat(robot.log).containsExactly("hall is at 21.5", "lab is at 21.5", "dock is at 21.5");
  }

  @Test
  void aLowBatteryStopsTheRobotInTheSameTick() throws IOException {
    Nodes nodes = new Nodes();
    new PatrolNodes(robot).register(nodes);
    Instance patrol = new Loader(nodes).load(Path.of("patrol.xml")).newInstance();

    assertThat(patrol.tick()).isEqualTo(Status.RUNNING);
    robot.battery = 10;
    assertThat(patrol.tick()).isEqualTo(Status.FAILURE);
    assertThat(robot.log).containsExactly("stopped on the way to hall");
  }
}
