package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Status;

class ExpectationTest {
  private static final TickTrace TICK =
      new TickTrace(
          Status.RUNNING, List.of("a SUCCESS", "b RUNNING", "c HALTED"), Map.of("x", 1.0));

  private static Optional<String> compare(String expect, Outcome.Stage error) {
    String text = "{'tree': 't.xml', 'ticks': 2,\n'expect': " + expect + "}";
    Scenario scenario = Scenario.parse("s.json", text.replace('\'', '"'));
    List<TickTrace> ticks = error == Outcome.Stage.LOAD ? List.of() : List.of(TICK, TICK);
    return new Outcome(scenario, ticks, error, error == null ? null : "boom", List.of(), List.of())
        .failure();
  }

  @Test
  void showsTheFirstTickThatDiffers() {
    String expect =
        """
        {'ticks': [{'status': 'FAILURE', 'blackboard': {'x': '1', 'y': true},
                    'calls': ['a SUCCESS', 'b FAILURE', 'c HALTED']}, {'calls': []}]}\
        """;

    assertThat(compare(expect, null))
        .hasValue(
            """
            s.json:2:22: tick 1 differs, as does 1 later tick
              status: expected FAILURE, got RUNNING
              calls (- expected, + got):
                  a SUCCESS
                - b FAILURE
                + b RUNNING
                  c HALTED
              {x}: expected "1", got 1.0
              {y}: expected true, got no value\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'ticks': [{'blackboard': {'x': true}}, {'blackboard': {'x': 1}}]} |      |
          {'ticks': [{'tick': 1, 'status': 'RUNNING'}]}  |      |
          {'error': 'load', 'message': 'boo'}            | LOAD |
          {'error': 'tick', 'ticks': [{}, {}]}           | TICK |
          {'ticks': [{'blackboard': {}}, {}]}            |      | {x}: expected no value, got 1.0
          {'ticks': [{}]}                                |      | the run ended with tick 2
          {'ticks': [{'tick': 3}]}                       |      | goes up to tick 3
          {'error': 'tick'}                              |      | there was none
          {'error': 'tick'}                              | LOAD | loading failed
          {'error': 'tick', 'ticks': [{}]}               | TICK | tick 3 failed
          {'error': 'load', 'message': 'bang'}           | LOAD | expected a message with "bang"
          {'ticks': [{}, {}]}                            | TICK | boom
          {'ticks': [{'calls': []}, {}]}                 | TICK | boom
          """)
  void passesOrSaysWhyNot(String expect, Outcome.Stage error, String words) {
    if (words == null) {
      assertThat(compare(expect, error)).isEmpty();
    } else {
      assertThat(compare(expect, error).orElseThrow()).contains(words);
    }
  }
}
