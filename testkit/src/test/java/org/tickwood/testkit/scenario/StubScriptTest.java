package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.AsAction;
import org.tickwood.Nodes;
import org.tickwood.model.Status;

class StubScriptTest {
  private final Workbench bench;
  private int beeps;

  StubScriptTest(@TempDir Path folder) {
    bench = new Workbench(folder);
  }

  @AsAction
  void beep() {
    beeps++;
  }

  private static String statuses(Outcome outcome) {
    assertThat(outcome.message()).isNull();
    return outcome.ticks().stream()
        .map(tick -> tick.status().name().substring(0, 1))
        .reduce("", String::concat);
  }

  private static List<Object> values(Outcome outcome, String key) {
    assertThat(outcome.message()).isNull();
    return outcome.ticks().stream().map(tick -> tick.blackboard().getOrDefault(key, "-")).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Drive speed='2'/>     | {'speed': 2}                           | F
          <Drive speed='2'/>     | {'speed': 2.5}                         | S
          <Drive speed='2'/>     | {'speed': {'at_least': 2, 'below': 3}} | F
          <Drive speed='3'/>     | {'speed': {'at_least': 2, 'below': 3}} | S
          <Drive speed='2'/>     | {'speed': {'above': 2}}                | S
          <Drive speed='2'/>     | {'speed': {'at_most': 2}}              | F
          <Drive speed='2'/>     | {'speed': null}                        | S
          <Drive speed='{v}'/>   | {'speed': null}                        | F
          <Drive speed='{v}'/>   | {'speed': {'below': 1}}                | S
          <Go to='hall' n='3'/>  | {'to': 'hall', 'n': 3}                 | F
          <Go to='hall' n='3'/>  | {'to': 'hall', 'n': '3'}               | F
          <Go to='hall' n='3'/>  | {'to': 'roof', 'n': 3}                 | S
          <Go to='hall' n='3'/>  | {'to': {'above': 0}}                   | S
          <Go fast='true'/>      | {'fast': true}                         | F
          <Go fast='false'/>     | {'fast': true}                         | S
          """)
  void aCaseAppliesIfAllItsInputsFit(String leaf, String inputs, String status) {
    String script = "{'when': [{'inputs': " + inputs + ", 'answer': 'FAILURE'}]}";
    String name = leaf.substring(1, leaf.indexOf(' '));

    assertThat(statuses(bench.run(leaf, "'ticks': 1, 'leaves': {'" + name + "': " + script + "}")))
        .isEqualTo(status);
  }

  @Test
  void theFirstCaseWinsAndEachCountsItsOwnRuns() {
    String fields =
        """
        'ticks': 6, 'blackboard': {'v': 1.0},
        'events': [{'tick': 2, 'set': {'v': 9.0}}, {'tick': 4, 'set': {'v': 1.0}},
                   {'tick': 5, 'set': {'v': 9.0}}],
        'leaves': {'Drive': {'runs': [['RUNNING'], ['SUCCESS']], 'when': [
          {'inputs': {'speed': 9}, 'runs': [['RUNNING', 'FAILURE'], ['RUNNING', 'SUCCESS']]},
          {'inputs': {'speed': {'above': 5}}, 'answer': 'FAILURE'}]}}
        """;

    assertThat(statuses(bench.run("<Drive speed='{v}'/>", fields))).isEqualTo("RRFSRS");
  }

  @Test
  void aCaseWithoutAnswersOnlyWrites() {
    String fields =
        """
        'ticks': 3, 'blackboard': {'v': 1.0}, 'events': [{'tick': 2, 'set': {'v': 9.0}}],
        'leaves': {'Drive': {'runs': [['RUNNING', 'RUNNING', 'FAILURE']], 'writes': {'left': 1},
          'when': [{'inputs': {'speed': 9}, 'writes_by_call': [{'left': 7}]}]}}
        """;
    Outcome outcome = bench.run("<Drive speed='{v}' left='{left}'/>", fields);

    assertThat(statuses(outcome)).isEqualTo("RRF");
    assertThat(values(outcome, "left")).containsExactly(1, 7, 1);
  }

  @Test
  void anUnknownLeafThatAnswersByItsInputsIsACondition() {
    String fields =
        "'ticks': 1, 'leaves': {'IsAt': {'when': [{'inputs': {'place': 'a'}, 'answer': 'FAILURE'}]}}";
    try (Playback playback =
        new ScenarioRunner().start(bench.scenario("<IsAt place='a'/>", fields))) {
      assertThat(playback.program().plan().root().isCondition()).isTrue();
      assertThat(playback.tick().status()).isEqualTo(Status.FAILURE);
    }
  }

  @Test
  void writesDependOnTheAnswerAndTheCall() {
    String tree = "<Drive left='{left}'/>";
    String runs =
        "'ticks': 4, 'leaves': {'Drive': {'runs': [['RUNNING', 'FAILURE'], ['SUCCESS']], ";
    String onResult = "'writes_on': {'FAILURE': {'left': 5}, 'SUCCESS': {'left': 0}}";
    String byCall = "'writes_by_call': [{}, {'left': 2}, {'left': 3}]";

    assertThat(values(bench.run(tree, runs + onResult + "}}"), "left"))
        .containsExactly("-", 5, 0, 0);
    assertThat(values(bench.run(tree, runs + byCall + "}}"), "left")).containsExactly("-", 2, 3, 3);
    String all = runs + byCall + ", " + onResult + ", 'writes': {'left': 9}}}";
    assertThat(values(bench.run(tree, all), "left")).containsExactly(9, 2, 3, 0);
  }

  @Test
  void aUidPicksOneOfSeveralNamesakes() {
    String tree = "<Fallback><Go/><Go/><Go/></Fallback>";
    String leaves = "'ticks': 1, 'leaves': {'Go': {'answer': 'FAILURE'}, 'Go::%d': {}}";

    assertThat(Workbench.calls(bench.run(tree, leaves.formatted(3))))
        .containsExactly(List.of("Go FAILURE", "Go SUCCESS"));
    assertThat(bench.run(tree, leaves.formatted(7)).message())
        .containsPattern("no leaf of the tree is named 'Go::7'(?s).*Go::2");
  }

  @Test
  void aNameMayLookAsIfItHadAUid() {
    String fields = "'ticks': 1, 'leaves': {'arm::7': {'answer': 'FAILURE'}}";

    assertThat(statuses(bench.run("<Go name='arm::7'/>", fields))).isEqualTo("F");
  }

  @Test
  void aScriptFollowsItsNodeThroughAShuffle() {
    String tree = "<Parallel><Sequence><Go/><Go/></Sequence><Drive/></Parallel>";
    String fields = "'ticks': 2, 'leaves': {'Go::4': {'answer': 'RUNNING'}}";

    assertThat(Shuffle.witness(new ScenarioRunner(), bench.scenario(tree, fields))).isEmpty();
  }

  @Test
  void javaLeavesAreStubbedOnlyOnRequest() {
    ScenarioRunner runner = new ScenarioRunner(new Nodes().scan(this));
    String scripted = "'ticks': 1, 'leaves': {'Beep': {'answer': 'FAILURE'}}";

    assertThat(runner.run(bench.scenario("<Beep/>", scripted)).message())
        .contains("has code", "stub_java_leaves");
    Outcome stubbed =
        runner.run(bench.scenario("<Beep/>", scripted + ", 'stub_java_leaves': true"));
    assertThat(Workbench.calls(stubbed)).containsExactly(List.of("Beep FAILURE"));
    assertThat(beeps).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'Drive': {'when': [{'inputs': {'sped': 1}}]}                 | did you mean 'speed'?
          'Drive': {'when': [{'inputs': {}, 'writes': {'lft': 1}}]}    | no output port 'lft'
          'Drive': {'writes_on': {'FAILURE': {'lft': 1}}}              | no output port 'lft'
          'Drive': {'writes_by_call': [{}, {'lft': 1}]}                | no output port 'lft'
          'IsClear': {'when': [{'inputs': {}, 'answer': 'RUNNING'}]}   | never RUNNING
          'Guard': {'writes_on': {'SUCCESS': {'seen': true}}}          | is no leaf
          """)
  void aScriptMustFitItsNode(String leaf, String words) {
    String tree = "<Sequence><IsClear/><Guard><Drive/></Guard></Sequence>";

    assertThat(bench.run(tree, "'ticks': 1, 'leaves': {" + leaf + "}").message()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'answer': 'FAILURE', 'runs': [['SUCCESS']]}       | either 'answer' or 'runs'
          {'when': [{'answer': 'FAILURE'}]}                  | 'inputs' is missing
          {'when': [{'inputs': {'speed': {}}}]}              | needs a value, or a bound
          {'when': [{'inputs': {'speed': {'belo': 1}}}]}     | did you mean 'below'?
          {'when': [{'inputs': {'speed': {'below': '1'}}}]}  | needs a number
          {'writes_on': {'SUCESS': {}}}                      | did you mean 'SUCCESS'?
          """)
  void aFaultyScriptIsRefused(String script, String words) {
    assertThatThrownBy(
            () -> bench.scenario("<Drive/>", "'ticks': 1, 'leaves': {'Drive': " + script + "}"))
        .isInstanceOf(ScenarioException.class)
        .hasMessageContaining(words);
  }
}
