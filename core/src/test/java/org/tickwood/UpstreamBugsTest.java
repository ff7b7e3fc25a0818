package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.event.TickException;
import org.tickwood.source.Mode;

/** Where Tickwood departs from BehaviorTree.CPP on purpose, so no conformance case can check it. */
class UpstreamBugsTest {
  @OnBothEngines
  void haltingRunsOnHaltedOnceAndOnlyOnRunningNodes(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("n", 0);
    Instance tree =
        rig.start(
            "<Sequence _onHalted='n += 1'><Sleep msec='9' _onHalted='n += 10'/><Sleep msec='9'"
                + " _onHalted='n += 100'/></Sequence>");
    tree.tick();
    tree.halt();
    tree.close();
    assertThat(tree.get("n")).isEqualTo(11);
  }

  @OnBothEngines
  void aSkippedNodeIsIdleAndHasDroppedItsTimer(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("go", true);
    Instance tree =
        rig.start(
            "<Timeout msec='100' _onHalted='oops := 1'><Sleep msec='900' _while='go'/></Timeout>");
    rig.expect(tree, "-> RUNNING");
    tree.set("go", false);
    rig.expect(tree, "-> SKIPPED");
    rig.clock.advance(Duration.ofMillis(150));
    tree.set("go", true);
    rig.expect(tree, "-> RUNNING");
    rig.clock.advance(Duration.ofMillis(100));
    rig.expect(tree, "-> FAILURE");
    assertThat(tree.get("oops")).isNull();
  }

  @OnBothEngines
  void aPreconditionIsRetestedAfterAHalt(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("go", true);
    Instance tree = rig.start("<Precondition if='go'>" + play("a", "R") + "</Precondition>");
    tree.tick();
    tree.set("go", false);
    tree.halt();
    rig.expect(tree, "a:R a:halted -> FAILURE");
  }

  @OnBothEngines
  void theFirstChildOfABranchingNodeStartsAfreshAndMayBeSkipped(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start("<WhileDoElse>" + play("ask", "SF") + play("a", "R") + "</WhileDoElse>");
    rig.expect(tree, "ask:S a:R -> RUNNING");
    rig.expect(tree, "ask:F a:halted -> FAILURE");
    rig.expect(
        rig.start("<IfThenElse><AlwaysSuccess _skipIf='true'/>" + play("a", "S") + "</IfThenElse>"),
        "-> SKIPPED");
  }

  @OnBothEngines
  void aFailureCountOfZeroIsRejected(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("n", -2);
    assertThatThrownBy(rig.start("<Parallel failure_count='{n}'><AlwaysSuccess/></Parallel>")::tick)
        .hasMessageContaining("failure_count comes to 0");
  }

  @OnBothEngines
  void rootKeysAndSameNameDefaultsReachTheirEntries(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("gone", 1).entry("same", 7);
    Instance tree =
        rig.start(
            """
            <root main_tree_to_execute="A">
              <BehaviorTree ID="A"><SubTree ID="B" out="{@item}"/></BehaviorTree>
              <BehaviorTree ID="B"><LoopInt queue="4" value="{out}"><Sequence>
                <UnsetBlackboard key="@gone"/> <Script code="same += 1; @text := 'a'"/>
                <SetBlackboard output_key="@text" value="b"/>
              </Sequence></LoopInt></BehaviorTree>
              <TreeNodesModel><SubTree ID="B"><inout_port name="same" default="{=}"/></SubTree></TreeNodesModel>
            </root>
            """);
    tree.tick();
    assertThat(tree.entries()).isEqualTo(Map.of("item", 4, "same", 8, "text", "b"));
  }

  @Test
  void anIntegerFromAScriptNarrowsADoubleEntryOnlyInCompatMode() {
    Rig rig = new Rig(Engine.INTERPRETED);
    String tree =
        "<Sequence><Script code='x := 1'/><LoopDouble queue='2.5'"
            + " value='{x}'><AlwaysSuccess/></LoopDouble></Sequence>";
    Instance byDefault = rig.start(tree);
    byDefault.tick();
    assertThat(byDefault.get("x")).isEqualTo(2.5);
    rig.loader.mode(Mode.COMPAT);
    assertThatThrownBy(rig.start(tree)::tick).hasMessageContaining("cannot write '2.5'");
  }

  @Test
  void aWriteThroughARemapIsHeldToTheEntrysType() {
    Instance tree =
        new Rig(Engine.INTERPRETED)
            .start(
                """
                <root main_tree_to_execute="A">
                  <BehaviorTree ID="A"><Sequence>
                    <LoopString queue="" value="{x}"><AlwaysSuccess/></LoopString>
                    <SubTree ID="B" _autoremap="true"/>
                  </Sequence></BehaviorTree>
                  <BehaviorTree ID="B"><LoopInt queue="1" value="{x}"><AlwaysSuccess/></LoopInt></BehaviorTree>
                </root>
                """);
    assertThatThrownBy(tree::tick).hasMessageContaining("'x' is std::string");
  }

  @OnBothEngines
  void aDelayOfZeroTicksItsChildAtOnce(Engine engine) {
    Rig rig = new Rig(engine);
    rig.expect(rig.start("<Delay delay_msec='0'>" + play("a", "S") + "</Delay>"), "a:S -> SUCCESS");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          1 .. 2 # 12
          'word' ? 1 : 2 # 1
          '' ? 1 : 2 # 2
          '0.0' ? 1 : 2 # 2
          -0.5 && true # 1.0
          0 / 0 > 1 || 0 / 0 < 1 # 0.0
          1 / 0 == 1 / 0 # 1.0
          """)
  void scriptsGiveSensibleValues(String expression, String value) {
    Instance tree = new Rig(Engine.INTERPRETED).start("<Script code=\"x := " + expression + "\"/>");
    tree.tick();
    assertThat(tree.get("x")).hasToString(value);
  }

  @ParameterizedTest
  @CsvSource({"flag = 5", "count = 5000000000"})
  void aScriptCannotOverfillAnEntry(String code) {
    Rig rig = new Rig(Engine.INTERPRETED);
    rig.loader.entry("flag", true).entry("count", 1);
    assertThatThrownBy(rig.start("<Script code='" + code + "'/>")::tick)
        .isInstanceOf(TickException.class)
        .hasMessageContaining("cannot assign");
  }
}
