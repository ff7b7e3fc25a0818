package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.NodeModel;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.prove.Prover;
import org.tickwood.prove.ProverSource;
import org.tickwood.source.Mode;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;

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
  void aToolsProverIsUsedInPlaceOfANewOne() {
    record Tool(Prover prover) implements Loader.StandIns, ProverSource {
      @Override
      public @Nullable Implementation of(TreeNode node, NodeModel model) {
        return null;
      }
    }
    Loader loader = new Loader(new Nodes());
    Document document = Rig.xml("<AlwaysSuccess/>");
    Prover prover = new Prover(loader.plan(document), Mode.DEFAULT);

    assertThat(loader.standIns(new Tool(prover)).load(document).plan()).isSameAs(prover.plan());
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
