package org.tickwood.nav2;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.xml.XmlReader;

class Nav2ModelsTest {
  private static Map<String, NodeModel> modelsFor(String xml) {
    return Nav2Models.addTo(XmlReader.read("t", xml)).models();
  }

  @Test
  void knowsPortsOfEveryReleaseAndWhichConditionsRemember() {
    Map<String, NodeModel> models = modelsFor("<AlwaysSuccess/>");

    assertThat(models.get("ComputePathToPose").port("path").direction().writes()).isTrue();
    assertThat(models.get("TruncatePathLocal").ports())
        .extracting(PortModel::name)
        .contains("robot_frame", "robot_base_frame", "output_path");
    assertThat(models.get("GoalUpdated").port("goal").defaultValue()).isEqualTo("{goal}");
    assertThat(models.get("GoalUpdated").has(Habit.REMEMBERS)).isTrue();
    assertThat(models.get("GoalReached").has(Habit.REMEMBERS)).isFalse();
  }

  @Test
  void anotherNodeOfTheSameNameIsNotTakenForNav2s() {
    assertThat(modelsFor("<Wait wait_durration='1'/>")).containsKey("Wait");
    assertThat(modelsFor("<Wait seconds='1'/>")).doesNotContainKey("Wait");
    assertThat(modelsFor("<Wait><A/></Wait>")).doesNotContainKey("Wait");
    assertThat(modelsFor("<BehaviorTree ID='Wait'><A/></BehaviorTree>")).doesNotContainKey("Wait");
  }

  @Test
  void aPaletteKeepsItsPortsAndGainsTheHabits() {
    NodeModel model =
        modelsFor("<TreeNodesModel><Condition ID='TimeExpired'/></TreeNodesModel>")
            .get("TimeExpired");

    assertThat(model.ports()).isEmpty();
    assertThat(model.habits()).containsExactly(Habit.REMEMBERS);
  }
}
