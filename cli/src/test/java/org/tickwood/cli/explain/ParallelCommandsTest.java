package org.tickwood.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

/** {@code explain} and {@code test --shuffle}. */
class ParallelCommandsTest {
  private static final String EXAMPLES = "../examples/parallel/";

  private final Path tree;

  ParallelCommandsTest(@TempDir Path folder) {
    tree = folder.resolve("tree.xml");
  }

  private Call explain(String xml) throws IOException {
    return Call.of("explain", Files.writeString(tree, xml));
  }

  @Test
  void withoutItsSnapshotTheScenarioFailsInAnotherOrder() {
    Call explained = Call.of("explain", EXAMPLES + "battery.xml");
    Call shuffled = Call.of("test", "--compat", "--shuffle", EXAMPLES + "battery.json");

    assertThat(explained.exit()).isZero();
    assertThat(shuffled.exit()).isOne();
  }

  @Test
  void withItsSnapshotTheSameScenarioPassesInEveryOrder() {
    Call call = Call.of("test", "--shuffle", EXAMPLES + "battery.json");

    assertThat(call.out()).contains("CheckBattery SUCCESS level=80", "Navigate SUCCESS level=80");
    assertThat(call.exit()).isZero();
  }

  @Test
  void eachUseOfASubtreeHasItsOwnVerdict() throws IOException {
    Call call =
        explain(
            """
            <root BTCPP_format="4" main_tree_to_execute="Main">
              <BehaviorTree ID="Main"><Sequence>
                <SubTree ID="Pair" name="apart"/>
                <SubTree ID="Pair" name="joined" a="{k}" b="{k}"/>
              </Sequence></BehaviorTree>
              <BehaviorTree ID="Pair">
                <Parallel><Script code="a := 1"/><Script code="b := 2"/></Parallel>
              </BehaviorTree>
            </root>\
            """);

    assertThat(call.out())
        .contains(
            "Parallel (line 7, in apart): conflict-free",
            "Parallel (line 7, in joined): refused",
            "a is written by children 1, 2: nothing resolves this",
            "written by Script (line 7, in joined) through code, as 'b'");
    assertThat(call.exit()).isZero();
  }

  @Test
  void itSaysWhatItCannotSee() throws IOException {
    Call call =
        explain(
            "<Parallel><Mystery port='{k}'/><SetBlackboard output_key='{k}'"
                + " value='1'/></Parallel>");

    assertThat(call.out())
        .contains("no conflict found", "may write  k", "(the key whose name is in {k})");
  }

  @Test
  void aBrokenFileFailsWithItsCause() throws IOException {
    Call call = explain("<Parallel>");

    assertThat(call.err()).contains("tree.xml:1:", "xml-syntax");
    assertThat(call.exit()).isOne();
    assertThat(Call.of("explain", tree.resolveSibling("none.xml")).exit()).isEqualTo(2);
  }
}
