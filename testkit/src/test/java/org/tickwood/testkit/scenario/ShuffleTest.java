package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.source.Mode;

class ShuffleTest {
  private static final ScenarioRunner COMPAT =
      new ScenarioRunner().configure(loader -> loader.mode(Mode.COMPAT));

  private final Workbench bench;

  ShuffleTest(@TempDir Path folder) {
    bench = new Workbench(folder);
  }

  private String witness(String body, String fields) {
    return Shuffle.witness(COMPAT, bench.scenario(body, fields)).orElse("none");
  }

  @Test
  void itNamesTheFirstTickAndKeyThatDiffer() {
    String writers =
        "<Parallel><Delay delay_msec='150'><Script code='k := 1'/></Delay>"
            + "<Delay delay_msec='150'><Script code='k := 2'/></Delay></Parallel>";

    assertThat(witness(writers, "'ticks': 9"))
        .contains("tree.xml:2:1", "tick 3 differs in the key 'k'")
        .endsWith("as written: 2\n  in the order 2 Delay, 1 Delay: 1");
  }

  @Test
  void itNamesAKeyThatIsReadDifferentlyThoughItEndsTheSame() {
    String tree = "<Parallel><Drive speed='{k}'/><Script code='k = 2'/></Parallel>";

    assertThat(witness(tree, "'ticks': 1, 'blackboard': {'k': 1.5}"))
        .contains("tick 1 differs in the key 'k' as Drive reads it", "as written: 1");
  }

  @Test
  void itFindsWhatOnlyOneOrderOfSeveralShows() {
    // Only with the reader between the two writers is the flag ever seen raised.
    String tree =
        "<Parallel><Script code='k = 1'/><Script code='k = 0'/><Script code='k = 0'/>"
            + "<Drive _skipIf='k == 0'/></Parallel>";

    assertThat(
            witness(
                "<Sequence>" + tree + "<Script code='k = 0'/></Sequence>",
                "'ticks': 1, 'blackboard': {'k': 0}"))
        .contains("the key 'k' as Drive reads it");
  }

  @Test
  void aTickThatFailsInOneOrderIsADifference() {
    assertThat(
            witness(
                "<Parallel><Script code='k := 1'/><Script code='j := k'/></Parallel>",
                "'ticks': 1"))
        .contains("tick 1 fails in one order", "as written: SUCCESS");
  }

  @Test
  void soIsAnotherStatus() {
    assertThat(
            witness(
                "<Parallel success_count='1'><AlwaysSuccess/><AlwaysFailure/></Parallel>",
                "'ticks': 1"))
        .contains("tick 1 differs in its status", "FAILURE");
  }

  @Test
  void aRaceIsNoDifferenceThoughItsLoserIsTickedOnceMoreOrLess() {
    String race = "<Parallel success_count='1'><Drive/><Sleep msec='250'/></Parallel>";

    assertThat(witness(race, "'ticks': 9, 'leaves': {'Drive': {'runs': [['RUNNING']]}}"))
        .isEqualTo("none");
  }

  @Test
  void anOrderThatIsMeantIsLeftAlone() {
    String tree =
        "<Parallel _isolation='ordered'><Script code='k := 1'/><Script code='k := 2'/></Parallel>";

    assertThat(witness(tree, "'ticks': 1")).isEqualTo("none");
  }

  @Test
  void aSnapshotPassesAndARefusedTreeDoesNot() {
    String children = "<Script code='x = y'/><Script code='y = x'/></Parallel>";
    String fields = "'ticks': 3, 'blackboard': {'x': 1, 'y': 2}";
    ScenarioRunner runner = new ScenarioRunner();

    Shuffle.assertOrderDoesNotMatter(
        runner, bench.scenario("<Parallel _isolation='snapshot'>" + children, fields));
    assertThatThrownBy(
            () ->
                Shuffle.assertOrderDoesNotMatter(
                    runner, bench.scenario("<Parallel>" + children, fields)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("parallel-read-write", "does not load");
  }
}
