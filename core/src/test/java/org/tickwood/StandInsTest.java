package org.tickwood;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandInsTest {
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
