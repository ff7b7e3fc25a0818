package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartialExpectationTest {
  private static final String TREE =
      """
      <ReactiveSequence>
        <IsClear/><Drive name='go home' speed='{v}' left='{left}'/><Note text='a b' n='1'/>
      </ReactiveSequence>
      """;

  /** It drives in ticks 1 and 2, is halted in tick 3, and starts again in tick 4. */
  private static final String STORY =
      """
      'ticks': 4, 'blackboard': {'v': 2.5}, 'events': [{'tick': 4, 'set': {'v': 25.0}}],
      'leaves': {'IsClear': {'by_tick': ['SUCCESS', 'SUCCESS', 'FAILURE', 'SUCCESS']}, 'Note': {},
        'go home': {'answer': 'RUNNING', 'writes_by_call': [{}, {'left': 8}]}},
      'expect':\
      """;

  private final Workbench bench;

  PartialExpectationTest(@TempDir Path folder) {
    bench = new Workbench(folder);
  }

  private void assertOutcome(String expect, String words) {
    Outcome outcome = bench.run(TREE, STORY + expect);
    if (words == null) {
      assertThat(outcome.failure()).isEmpty();
    } else {
      assertThat(outcome.failure().orElseThrow()).contains("scenario.json:4:", words);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 | 'blackboard_includes': {'v': 2.5, 'left': null}    |
          2 | 'blackboard_includes': {'left': {'at_most': 8}}    |
          2 | 'blackboard_includes': {'left': {'below': 8}}      | {left}: expected a number below 8, got 8
          2 | 'blackboard_includes': {'left': null}              | expected no value, got 8
          1 | 'blackboard_includes': {'left': 8}                 | expected 8, got no value
          1 | 'blackboard_includes': {'v': '2.5'}                | got 2.5
          3 | 'calls_include': ['IsClear', 'go home HALTED']     |
          3 | 'calls_include': ['go home', 'IsClear']            | no call is 'IsClear' after 'go home HALTED'
          1 | 'calls_include': ['go home speed=2.5']             |
          1 | 'calls_include': ['go home RUNNING speed=2']       | go home RUNNING speed=2.5
          1 | 'calls_include': ['IsClear', 'IsClear']            | no call is 'IsClear' after
          2 | 'calls_exclude': ['go home HALTED', 'Note']        |
          3 | 'calls_exclude': ['go home']                       | got 'go home HALTED' in tick 3
          3 | 'calls_exclude': ['go hom']                        | did you mean 'go home'?
          3 | 'calls_exclude': ['go home HALTD']                 | no leaf that makes calls is named
          3 | 'calls_exclude': ['ReactiveSequence']              | no leaf that makes calls is named
          3 | 'calls_exclude': ['go home sped=1']                | did you mean 'speed'?
          """)
  void aTickMayExpectSomeKeysAndCalls(int tick, String part, String words) {
    assertOutcome("{'ticks': [{'tick': " + tick + ", " + part + "}]}", words);
  }

  @Test
  void callsMayBeExpectedOfTheWholeRun() {
    assertOutcome("{'calls_include': ['go home HALTED', 'go home speed=25']}", null);
    assertOutcome("{'calls_include': ['go home speed=25', 'go home HALTED']}", "in tick 4");
    assertOutcome("{'calls_exclude': ['Note']}", null);
    assertOutcome("{'calls_exclude': ['IsClear FAILURE']}", "'IsClear FAILURE' in tick 3");
  }

  @Test
  void anInputWithSpacesIsComparedWhole() {
    String fields = "'ticks': 1, 'leaves': {'Note': {}}, 'expect': {'calls_include': ['%s']}";
    String tree = "<Note text='a b' n='1'/>";

    assertThat(bench.run(tree, fields.formatted("Note text=a b n=1")).failure()).isEmpty();
    assertThat(bench.run(tree, fields.formatted("Note text=a")).failure()).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          never running(Drive) && failed(IsClear)                   ;
          never halted(go home)                                     ; is violated in tick 3
          always v < 30                                             ;
          always v > 3                                              ; is violated in tick 1
          always v < 3                                              ; is violated in tick 4
          never left == 8                                           ; is violated in tick 2
          possible failed(root)                                     ;
          possible ticked(Note)                                     ; does not come true in any tick
          halted(Drive) only after started(Drive)                   ;
          started(Drive) only after halted(Drive)                   ; is violated in tick 1
          failed(IsClear) leads to started(Drive) within 1 tick     ;
          failed(IsClear) leads to started(Drive) within 0 ticks    ; is violated in tick 3
          failed(IsClear) leads to started(Drive)                   ;
          started(Drive) leads to halted(Drive)                     ; is still waiting, since tick 4
          failed(IsClear) leads to ticked(Note) within 9 ticks      ; is still waiting, since tick 3
          never running(Driv)                                       ; did you mean 'Drive'?
          never lft > 0                                             ; did you mean 'left'?
          """)
  void anAssertionIsHeldAgainstTheRun(String assertion, String words) {
    assertOutcome("{'assertions': ['" + assertion + "']}", words);
  }

  @Test
  void aFaultyAssertionIsRefusedAtItsPlace() {
    assertThatThrownBy(() -> bench.scenario(TREE, STORY + "{'assertions': ['never runing(a)']}"))
        .hasMessageContainingAll("scenario.json:4:33", "did you mean 'running'?");
    assertThatThrownBy(() -> bench.scenario(TREE, STORY + "{'assertions': ['\\tnever v <']}"))
        .hasMessageContaining("scenario.json:4:26");
  }

  @Test
  void anUpdateKeepsWhatIsExpectedOfTheWholeRun() {
    String kept = "'calls_exclude': ['Note'], 'assertions': ['always v < 30']";
    Outcome stale = bench.run(TREE, STORY + "{'ticks': [], " + kept + "}");

    assertThat(stale.mayBeRecorded()).isTrue();
    String text = ScenarioFiles.updatedText(stale);
    assertThat(text).contains("\"calls_exclude\": [\"Note\"]", "[\"always v < 30\"]");
    assertThat(new ScenarioRunner().run(Scenario.parse(stale.scenario().name(), text)).failure())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'assertions': ['never halted(Drive)']}",
        "{'calls_exclude': ['IsClear']}",
        "{'ticks': [{'tick': 1, 'status': 'FAILURE', 'blackboard_includes': {'v': 2.5}}]}"
      })
  void anUpdateNeverOverrulesItsAuthor(String expect) {
    assertThat(bench.run(TREE, STORY + expect).mayBeRecorded()).isFalse();
  }
}
