package org.tickwood.prove;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.check.Checker;
import org.tickwood.source.Mode;

class TakeoversTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          DEFAULT # resource-conflict # <Parallel><Long _claims='arm'/><Long _claims='arm;wheels'/></Parallel>
          DEFAULT # none # <Parallel><Long _claims='arm'/><Long _claims='wheels'/></Parallel>
          DEFAULT # none # <Sequence><Long _claims='arm'/><Long _claims='arm'/></Sequence>
          DEFAULT # none # <ReactiveFallback><Sequence><Cond/><Long _claims='arm'/></Sequence><Long _claims='arm'/></ReactiveFallback>
          DEFAULT # resource-conflict # <ReactiveFallback><Sequence><Cond/><Quick _claims='arm'/></Sequence><Long _claims='arm'/></ReactiveFallback>
          DEFAULT # resource-conflict # <Mystery><Long _claims='arm'/><Long _claims='arm'/></Mystery>
          COMPAT # halt-after-start # <ReactiveFallback><Sequence><Cond/><Long/></Sequence><Long/></ReactiveFallback>
          COMPAT # none # <WhileDoElse><Cond/><Long/><Long/></WhileDoElse>
          """)
  void actionsThatCommandOneThingMustTakeTurns(Mode mode, String expected, String tree) {
    String found =
        Checker.all(Asked.about(tree).plan(), mode).stream()
            .map(finding -> finding.rule().name())
            .filter(name -> name.equals("resource-conflict") || name.equals("halt-after-start"))
            .collect(Collectors.joining(" "));

    assertThat(found.isEmpty() ? "none" : found).isEqualTo(expected);
  }
}
