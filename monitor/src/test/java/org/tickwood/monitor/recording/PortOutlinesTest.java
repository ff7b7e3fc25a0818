package org.tickwood.monitor.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.trace.Outline;

class PortOutlinesTest {
  private final Outline outline =
      Samples.outline(
          """
          <root BTCPP_format="4" main_tree_to_execute="Main">
            <BehaviorTree ID="Main">
              <Sequence>
                <Plan speed="2" path="{route}" tries="{count}"/>
                <Undeclared to="{route}"/>
                <SubTree ID="Inner" from="{route}" into="{result}" both="{count}" idle="{x}" fixed="3"/>
                <SubTree ID="Missing" to="{route}"/>
                <SetBlackboard output_key="mode" value="slow"/>
              </Sequence>
            </BehaviorTree>
            <BehaviorTree ID="Inner"><Script code="into := from; both += 1"/></BehaviorTree>
            <TreeNodesModel>
              <Action ID="Plan">
                <input_port name="speed"/><output_port name="path"/><inout_port name="tries"/>
                <input_port name="goal" default="{goal}"/><input_port name="unused" default="1"/>
              </Action>
            </TreeNodesModel>
          </root>
          """);

  private List<String> portsOf(int uid) {
    return outline.node(uid).ports().stream()
        .map(
            port ->
                String.join(
                    ":",
                    port.name(),
                    port.direction(),
                    port.key() < 0 ? "" : outline.keys().get(port.key())))
        .toList();
  }

  @Test
  void aPortHasItsModelsDirectionAndItsKeyEvenIfThatIsADefault() {
    assertThat(portsOf(2))
        .containsExactly("speed:in:", "path:out:route", "tries:inout:count", "goal:in:goal");
  }

  @Test
  void withoutAModelOrATreeAPortHasItsKeyAndNoDirection() {
    assertThat(portsOf(3)).containsExactly("to::route");
    assertThat(portsOf(6)).containsExactly("to::route");
  }

  @Test
  void aSubtreesPortHasTheDirectionInWhichItsNodesUseIt() {
    assertThat(portsOf(4)).containsExactly("from:in:route", "into:out:result", "both:inout:count");
  }

  @Test
  void aPortThatNamesAKeyLeadsToIt() {
    assertThat(portsOf(7)).containsExactly("output_key:out:mode", "value:in:");
  }
}
