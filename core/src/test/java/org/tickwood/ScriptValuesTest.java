package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts have a quick way for plain numbers and a general one, so many rows come in pairs. */
class ScriptValuesTest {
  private static Instance start(String code) {
    Rig rig = new Rig(Engine.INTERPRETED);
    rig.loader.entry("zero", 0).entry("flag", true).entry("object", Duration.ZERO);
    return rig.start("<Script code=\"" + code.replace("<", "&lt;") + "\"/>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          x := 2 <= 1 # 0.0
          x := 1 <= 1 # 1.0
          x := (y := zero) || zero # 0.0
          x := (y := 1) || zero # 1.0
          x := 0.5; x = '2' == 2 # 1.0
          x := 0.5; x = 2 == '2' # 1.0
          x := 1; x += (x = 5) # 10
          x := 1; x += 1 + (x = 5) # 11
          """)
  void givesItsValue(String code, String value) {
    Instance tree = start(code);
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
          """)
  void saysWhatDoesNotFit(String code, String message) {
    assertThatThrownBy(start(code)::tick).hasMessageContaining(message);
  }
}
