package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.tickwood.model.Status;
import org.tickwood.tree.Document;

/** A Nav2 tree of which only one leaf has Java code, and that with only some of its ports. */
class PartlyPortedTreeTest {
  private static final Document TREE =
      Rig.xml(
          """
          <Sequence>
            <PlannerSelector selected_planner="{planner}" default_planner="GridBased"/>
            <IsBatteryLow min_battery="0.2"/>
            <ComputePathToPose goal="dock" path="{path}" planner_id="{planner}"/>
          </Sequence>
          """);

  private final Loader loader = new Loader(new Nodes().scan(PartlyPortedTreeTest.class));

  @AsAction(output = "path")
  static String computePathToPose(String goal) {
    return "to " + goal;
  }

  @Test
  void theRefusalNamesTheWaysOn() {
    assertThatThrownBy(() -> loader.load(TREE))
        .hasMessageContaining("Loader.nav2()")
        .hasMessageContaining("Loader.standIns");
  }

  @Test
  void itRunsWithNav2sPortsAndStubs() {
    Instance tree = loader.nav2().standIns(Loader.StandIns.SUCCEEDING).load(TREE).newInstance();

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(tree.get("path")).isEqualTo("to dock");
  }

  @Test
  void aMisspeltPortIsNotBlamedOnNav2() {
    assertThatThrownBy(() -> loader.load(Rig.xml("<ComputePathToPose gaol='dock'/>")))
        .hasMessageContaining("did you mean 'goal'?");
  }
}
