package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.AsAction;
import org.tickwood.Nodes;

class StubbedSafetyTest {
  private final ScenarioRunner real = new ScenarioRunner(new Nodes().scan(this));
  private Path tree;
  private int drives;

  @AsAction
  void drive() {
    drives++;
  }

  @BeforeEach
  void writeTree(@TempDir Path folder) throws IOException {
    tree =
        Files.writeString(
            folder.resolve("t.xml"), "<ReactiveSequence><IsClear/><Drive/></ReactiveSequence>");
    Files.writeString(folder.resolve(".tickwood.json"), "{\"models\": [\"kinds.xml\"]}");
    Files.writeString(
        folder.resolve("kinds.xml"),
        "<TreeNodesModel><Condition ID='IsClear' _kind='safety'/></TreeNodesModel>");
  }

  @Test
  void noStubAnswersUnaskedWhileAnActionHasCode() {
    assertThatThrownBy(() -> real.loadWithStubs(tree, warning -> {}))
        .hasMessageContainingAll("safety condition IsClear", "Drive");
    assertThat(run("").error()).isEqualTo(Outcome.Stage.LOAD);
    assertThat(run(", 'leaves': {'IsClear': {}}").error()).isEqualTo(Outcome.Stage.LOAD);
    assertThat(drives).isZero();
  }

  @Test
  void aScenarioMayGiveTheAnswers() {
    assertThat(run(", 'leaves': {'IsClear': {'by_tick': ['FAILURE', 'SUCCESS']}}").error())
        .isNull();
    assertThat(drives).isOne();
  }

  @Test
  void theAnswersMayBeForOneNodeButMustCoverAllInputs() {
    String byInputs = "{'when': [{'inputs': {}, 'answer': 'SUCCESS'}]}";
    assertThat(run(", 'leaves': {'IsClear': " + byInputs + "}").error())
        .isEqualTo(Outcome.Stage.LOAD);
    String overruled = ", 'leaves': {'IsClear': {'answer': 'FAILURE'}, 'IsClear::2': {}}";
    assertThat(run(overruled).error()).isEqualTo(Outcome.Stage.LOAD);
    assertThat(run(", 'leaves': {'IsClear::2': {'answer': 'FAILURE'}}").error()).isNull();
    assertThat(drives).isZero();
  }

  @Test
  void stubsMayGuardStubs() {
    assertThat(run(", 'stub_java_leaves': true").error()).isNull();
    assertThat(drives).isZero();
    assertThat(new ScenarioRunner().stubUnknownLeaves().run(Scenario.of(tree, 1)).error()).isNull();
  }

  @Test
  void aSubstitutionMustNameTheCondition() {
    assertThat(run(rule("Is*")).message()).contains("the rule 'Is*'", "own name");
    assertThat(drives).isZero();
    assertThat(run(rule("IsClear")).warnings())
        .singleElement()
        .asString()
        .contains("safety condition");
    assertThat(drives).isEqualTo(2);
  }

  private static String rule(String pattern) {
    return ", 'substitutions': {'SubstitutionRules': {'" + pattern + "': 'AlwaysSuccess'}}";
  }

  private Outcome run(String fields) {
    String json = "{'tree': 't.xml', 'ticks': 2" + fields + "}";
    return real.run(
        Scenario.parse(tree.resolveSibling("s.json").toString(), json.replace('\'', '"')));
  }
}
