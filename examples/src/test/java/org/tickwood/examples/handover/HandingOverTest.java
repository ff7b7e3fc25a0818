package org.tickwood.examples.handover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.testkit.scenario.ScenarioRunner;

class HandingOverTest {
  @Test
  void theScenarioHolds() {
    new ScenarioRunner().verify(Path.of("handover"));
  }

  @Test
  void theRobotStandsStillBeforeItFlees() throws IOException {
    Nodes nodes =
        new Nodes()
            .condition("SeesDanger", ports -> view -> view.agent(Wheels.class).speed() == 2)
            .longAction("Patrol", ports -> Drive.of(ports, 2))
            .longAction("Flee", ports -> Drive.of(ports, -3));
    Wheels wheels = new Wheels();
    Instance robot = new Loader(nodes).load(Path.of("handover/guard.xml")).newInstance(wheels);
    List<Integer> commanded = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      robot.tick();
      commanded.add(wheels.commanded());
      wheels.step();
    }
    assertThat(commanded).containsExactly(2, 2, 0, 0, -3, -3, -3, -3);
  }
}
