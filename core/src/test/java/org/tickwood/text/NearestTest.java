package org.tickwood.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearestTest {
  private static final List<String> NAMES =
      List.of("Sequence", "ReactiveSequence", "Fallback", "_skipIf", "num_cycles", "goal", "x");

  @ParameterizedTest
  @CsvSource({
    "Sequnce, Sequence",
    "Seqeunce, Sequence",
    "fallback, Fallback",
    "ReactivSequense, ReactiveSequence",
    "_skip_if, _skipIf",
    "numCycles, num_cycles",
    "gaol, goal",
    "Sequence,",
    "Parallel,",
    "pose,",
    "y,"
  })
  void suggestsOnlyWhatIsClose(String word, String meant) {
    assertThat(Nearest.to(word, NAMES)).isEqualTo(Optional.ofNullable(meant));
  }
}
