package org.tickwood.examples.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Program;
import org.tickwood.event.UntrueKind;
import org.tickwood.model.Status;
import org.tickwood.profile.ConditionProfile;
import org.tickwood.purity.Verdict;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

class WarehouseTest {
  private static Document mission() throws IOException {
    return XmlReader.read("mission.xml", Warehouse.mission());
  }

  @Test
  void theRouteIsCheckedOnceForEachRoute() throws IOException {
    Program program = Warehouse.loader().load(mission());
    assertThat(program.findings()).isEmpty();
    assertThat(Warehouse.drive(program).conditions())
        .extracting(ConditionProfile::evaluations)
        .containsExactly(1L, 6_000L, 6L);
    assertThat(Warehouse.nodes().verdicts())
        .extractingByKey("IsRouteClear")
        .extracting(Verdict::level)
        .isEqualTo(Verdict.Level.PURE);
  }

  @Test
  void aNewObstacleOrAFlatBatteryStopsTheRobotAtOnce() throws IOException {
    List<UntrueKind> untrue = new ArrayList<>();
    Loader loader = Warehouse.loader().audit(untrue::add);
    Instance robot = loader.load(mission()).newInstance();
    assertThat(robot.tick()).isEqualTo(Status.RUNNING);
    robot.mailbox().set("map", Warehouse.MAP.withBox(30, 25.3, 31, 26));
    assertThat(robot.tick()).isEqualTo(Status.FAILURE);
    robot.set("route", Warehouse.replanned(1));
    assertThat(robot.tick()).isEqualTo(Status.RUNNING);
    assertThat(robot.tick()).isEqualTo(Status.RUNNING);
    robot.set("battery", 10.0);
    assertThat(robot.tick()).isEqualTo(Status.FAILURE);
    assertThat(untrue).isEmpty();
  }
}
