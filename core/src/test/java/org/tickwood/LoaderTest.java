package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Status;
import org.tickwood.plan.Substitution;
import org.tickwood.source.Mode;

class LoaderTest {
  @Test
  void anEmptyScriptAndAnEmptyMainTreeLoadAsInCpp() {
    String file =
        """
        <root BTCPP_format="4" main_tree_to_execute="">
          <BehaviorTree ID="Only"><Script code=""/></BehaviorTree>
        </root>
        """;
    Program program = new Loader(new Nodes()).quiet().load(Rig.xml(file));

    assertThat(program.newInstance().tick()).isEqualTo(Status.SUCCESS);
    assertThat(program.findings()).singleElement().matches(it -> it.message().contains("is empty"));
  }

  private static final String FAULTY =
      """
      <Sequence>
        <Repeat num_cycles="2.7"><AlwaysSuccess _skipif="true"/></Repeat>
        <ScriptCondition code="n := 1"/>
      </Sequence>
      """;

  private static List<String> refusals(Loader loader, String xml) {
    LoadException refused =
        catchThrowableOfType(LoadException.class, () -> loader.load(Rig.xml(xml)));
    return refused == null
        ? List.of()
        : refused.findings().stream().map(finding -> finding.rule().name()).toList();
  }

  @Test
  void everyProblemIsReportedAtOnceWithItsPlaceSourceAndSuggestion() {
    assertThatThrownBy(() -> new Loader(new Nodes()).load(Rig.xml(FAULTY)))
        .hasMessageContainingAll(
            "tree.xml:2:11",
            "reads it as 2",
            "<Repeat num_cycles=\"2.7\">",
            "tree.xml:2:43",
            "did you mean '_skipIf'?",
            "tree.xml:3:26",
            "write '=='");
  }

  @Test
  void compatLiftsTheRefusalsAndKeepsThemAsFindings() {
    Program program = new Loader(new Nodes()).mode(Mode.COMPAT).load(Rig.xml(FAULTY));
    assertThat(program.findings())
        .extracting(finding -> finding.rule().name())
        .contains("misread-literal", "misspelt-attribute", "condition-side-effect");
    Instance instance = program.newInstance();
    assertThat(List.of(instance.tick(), instance.tick()))
        .containsExactly(Status.RUNNING, Status.SUCCESS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <RateController hz='1,5'><AlwaysSuccess/></RateController> | misread-literal
          <Sleep msec='12abc'/> | misread-literal
          <LoopInt queue='1;2.5'><AlwaysSuccess/></LoopInt> | misread-literal
          <Sequence><Sleep msec='{t}'/><SetBlackboard output_key='t' value='3s'/></Sequence> | misread-literal
          <root main_tree_to_execute='A'><BehaviorTree ID='A'><SubTree ID='B' t='5s'/></BehaviorTree><BehaviorTree ID='B'><Sleep msec='{t}'/></BehaviorTree></root> | misread-literal
          <root><BehaviorTree ID='A'><AlwaysSuccess/></BehaviorTree><TreeNodesModel><Condition ID='C' _cache_ms='5'/></TreeNodesModel></root> | model-entry
          <Sleep msec='soon'/> | bad-literal
          <Precondition if='true' else='IDLE'><AlwaysSuccess/></Precondition> | bad-literal
          <Sleep/> | missing-port
          <SetBlackboard output_key='k'/> | missing-port
          <Sleep msec='1' msecs='2'/> | unknown-port
          <Sequnce><AlwaysSuccess/></Sequnce> | unknown-node
          <IfThenElse><AlwaysSuccess/></IfThenElse> | child-count
          <Script code='x := 99999999999999999999'/> | script-syntax
          <Script code='x + 1 = 2'/> | script-syntax
          <SubTree ID='Elsewhere'/> | missing-subtree
          <Sequence><Repeat num_cycles='{n}'><RateController hz='{n}'><AlwaysSuccess/></RateController></Repeat></Sequence> | type-clash
          <AlwaysSuccess _isolation='snapshot'/> | bad-attribute
          """)
  void eachFaultHasItsRule(String xml, String rule) {
    assertThat(refusals(new Loader(new Nodes()), xml)).containsExactly(rule);
  }

  @Test
  void vendorsAttributesAndHarmlessFormsLoad() {
    assertThat(
            refusals(
                new Loader(new Nodes()).entry("t", 5),
                "<Sleep msec='{t}' _collapsed='true' _description='x' _uid='3'/>"))
        .isEmpty();
  }

  @Test
  @Tag("slow")
  void aScriptIsRefusedPastItsLevelsHoweverTheyAreMade() {
    Loader loader = new Loader(new Nodes());
    for (String deep :
        List.of(
            "(".repeat(300) + "1" + ")".repeat(300),
            "1" + "+1".repeat(100_000),
            "-".repeat(100_000) + "1",
            "a:=".repeat(100_000) + "1")) {
      assertThat(refusals(loader, "<Script code='x := " + deep + "'/>")).containsExactly("limit");
    }
    Instance wide =
        loader
            .load(Rig.xml("<Script code='x := 0;" + "x += 1;".repeat(50_000) + "'/>"))
            .newInstance();
    wide.tick();
    assertThat(wide.get("x")).isEqualTo(50_000L);
  }

  @Test
  @Tag("slow")
  void aLongScriptInASubtreeOfManyUsesIsPastTheLimit() {
    String uses = "<SubTree ID='Long'/>".repeat(10_000);
    String script = "x := 1;".repeat(3_000);
    String xml =
        """
        <root main_tree_to_execute='Main'>
          <BehaviorTree ID='Main'><Sequence>%s</Sequence></BehaviorTree>
          <BehaviorTree ID='Long'><Script code='%s'/></BehaviorTree>
        </root>
        """
            .formatted(uses, script);

    assertThat(refusals(new Loader(new Nodes()), xml)).containsExactly("limit");
  }

  @OnBothEngines
  @Tag("slow")
  void theDeepestTreeRunsAndHalts(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<Timeout msec='9' _while='true' _post='x := 1'>".repeat(510)
                + play("a", "R")
                + "</Timeout>".repeat(510));
    rig.expect(tree, "a:R -> RUNNING");
    tree.halt();
    assertThat(rig.calls).containsExactly("a:halted");
  }

  @OnBothEngines
  void substitutionsMatchNameIdAndPathAndTheFirstWins(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader
        .entry("tries", 0)
        .substitute(
            new Substitution(
                "dock/a?ign*",
                Substitution.TEST_NODE,
                Map.of(
                    "async_delay",
                    "500",
                    "return_status_script",
                    "tries == 0 ? FAILURE : SUCCESS",
                    "post_script",
                    "tries += 1")))
        .substitute(new Substitution("OpenDoor", "AlwaysSuccess"))
        .substitute(new Substitution("away", "AlwaysSuccess"))
        .substitute(new Substitution("*/*", "AlwaysFailure"));
    Instance tree =
        rig.start(
            """
            <root main_tree_to_execute="Main">
              <BehaviorTree ID="Main"><Sequence>
                <OpenDoor side="left" _onSuccess="opened := true"/>
                <SubTree ID="Missing" name="away"/>
                <SubTree ID="Dock" name="dock" _autoremap="true"/>
              </Sequence></BehaviorTree>
              <BehaviorTree ID="Dock"><Align name="align"/></BehaviorTree>
            </root>
            """);
    for (String result : List.of("FAILURE", "SUCCESS")) {
      rig.expect(tree, "-> RUNNING");
      rig.clock.advance(Duration.ofMillis(500));
      rig.expect(tree, "-> " + result);
    }
    assertThat(tree.entries()).isEqualTo(Map.of("tries", 2, "opened", 1.0));
  }

  @Test
  void aFactoryThatThrowsIsALoadErrorAtItsNode() {
    AtomicInteger calls = new AtomicInteger();
    Nodes nodes =
        new Nodes()
            .action(
                "Shy",
                ports -> {
                  if (calls.incrementAndGet() > 1) {
                    ports.inputInt("late");
                  }
                  return tick -> Status.SUCCESS;
                });
    assertThatThrownBy(() -> new Loader(nodes).load(Rig.xml("<Shy/>")))
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll("tree.xml:1:1", "port 'late'");
  }
}
