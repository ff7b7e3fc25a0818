package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.check.ConditionSideEffects;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

class ConditionSideEffectsTest {
  private final Marked marked = new Marked(ConditionSideEffects.RULE, Mode.DEFAULT);

  @Test
  void aConditionWritesThroughNoPortAndNoScript() {
    marked.check(
        """
        <root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence>
          <Sees who="{target}"/> <!-- error: the condition Sees writes 'target' through who -->
          <Sees _post="seen := 1"/> <!-- error: writes 'seen' through _post -->
          <Sees/>
          <Counts to="{count}"/>
          <AlwaysSuccess _post="done := 1"/>
          <AlwaysSuccess _skipIf="done = 1"/> <!-- error: assigns to 'done' -->
        </Sequence></BehaviorTree><TreeNodesModel>
          <Condition ID="Sees"><output_port name="who"/></Condition>
          <Condition ID="Counts" _allow_effects="it counts"><output_port name="to"/></Condition>
        </TreeNodesModel></root>
        """);
  }

  @Test
  void aWriteOnALaterLineIsReportedAtItsNode() {
    List<Finding> findings =
        marked.check(
            """
            <!-- error: writes 'seen' --><IsClear
                _post="seen := 1"/>
            """);

    assertThat(Marked.remarks(findings.get(0))).containsExactly("written here");
  }
}
