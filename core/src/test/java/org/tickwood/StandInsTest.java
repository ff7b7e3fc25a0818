package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Status;

class StandInsTest {
  @Test
  void aModelledDecoratorPassesItsChildsResultOn() {
    Loader loader = new Loader(new Nodes()).nav2().standIns(Loader.StandIns.SUCCEEDING);
    Program program = loader.load(Rig.xml("<SpeedController><AlwaysFailure/></SpeedController>"));

    assertThat(program.newInstance().tick()).isEqualTo(Status.FAILURE);
    assertThatThrownBy(() -> loader.load(Rig.xml("<Invertor><AlwaysFailure/></Invertor>")))
        .hasMessageContaining("did you mean 'Inverter'?");
  }

  @Test
  void theMemberOfASafetyAggregateIsNeverTakenToHold() {
    Loader loader = new Loader(new Nodes()).standIns(Loader.StandIns.SUCCEEDING);

    assertThatThrownBy(() -> loader.load(Rig.xml("<AllOf _kind='safety'><IsCool/></AllOf>")))
        .hasMessageContaining("there is no node 'IsCool'");
  }

  @ParameterizedTest
  @CsvSource(value = {"_kind='safety',''", "'',_kind='safety'"})
  void aSafetyConditionIsNeverTakenToHold(String onUse, String onModel) {
    String tree =
        """
        <root BTCPP_format="4">
          <BehaviorTree ID="Main">
            <ReactiveSequence><IsSafe %s/><Drive/></ReactiveSequence>
          </BehaviorTree>
          <TreeNodesModel><Condition ID="IsSafe" %s/></TreeNodesModel>
        </root>
        """
            .formatted(onUse, onModel);
    Loader loader = new Loader(new Nodes()).standIns(Loader.StandIns.SUCCEEDING);

    assertThatThrownBy(() -> loader.load(Rig.xml(tree)))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("'IsSafe' has a model, but no Java code")
        .hasMessageNotContaining("'Drive'");
  }
}
