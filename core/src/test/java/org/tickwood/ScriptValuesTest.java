package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Status;

class ScriptValuesTest {
  private static Instance start(String node, String code) {
    Rig rig = new Rig(Engine.INTERPRETED);
    rig.loader.entry("zero", 0).entry("flag", true).entry("object", Duration.ZERO);
    rig.loader.entry("real", -1.5).entry("word", "dock");
    return rig.start("<%s code=\"%s\"/>".formatted(node, code));
  }

  /** A new entry takes the general way. An existing number and a condition take quick ones. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          2 <= 1 # 0
          1 <= 1 # 1
          1 < 2 < 3 # 1
          3 < 2 < 5 # 0
          1 < 3 < 2 # 0
          real + 1.5 # 0
          real * 2 # -3
          6 & 3 # 2
          6 | 3 # 7
          flag && zero # 0
          flag && real # 1
          zero || flag # 1
          zero || zero # 0
          flag && (n := 1) # 1
          (n := 0) && flag # 0
          (1 < 2) + (2 < 3) # 2
          (word == 'dock') + (word == 'door') # 1
          (word == '') + ('2' == 2) # 1
          flag ? 2.5 : 3.5 # 2.5
          zero ? 2.5 : 3.5 # 3.5
          word ? 2.5 : 3.5 # 2.5
          (n := 0) ? 2.5 : 3.5 # 3.5
          """)
  void anExpressionHasOneValueWhereverItStands(String expression, double value) {
    Instance tree = start("Script", "fresh := (%s); real = (%1$s)".formatted(expression));
    tree.tick();
    assertThat(List.of(tree.get("fresh"), tree.get("real"))).containsOnly(value);

    if (!expression.contains(":=")) {
      assertThat(start("ScriptCondition", expression).tick()).isEqualTo(Status.of(value != 0));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          x := (y := zero) || zero # 0.0
          x := (y := 1) || zero # 1.0
          x := 0.5; x = '2' == 2 # 1.0
          x := 0.5; x = 2 == '2' # 1.0
          x := 1; x += (x = 5) # 10
          x := 1; x += 1 + (x = 5) # 11
          """)
  void givesItsValue(String code, String value) {
    Instance tree = start("Script", code);
    tree.tick();
    assertThat(tree.get("x")).hasToString(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          object = 1 # cannot assign the number 1 to 'object', which holds a Duration
          x := 'a'; x = 1 # which holds the string 'a'
          x := 'v' .. object # a Duration
          flag = 2 # which holds the number 1 as bool
          real = 1.5 & 1 # needs whole numbers
          real = 1 & 1.5 # needs whole numbers
          real = zero && 2 # neither true nor false
          """)
  void saysWhatDoesNotFit(String code, String message) {
    assertThatThrownBy(start("Script", code)::tick).hasMessageContaining(message);
  }
}
