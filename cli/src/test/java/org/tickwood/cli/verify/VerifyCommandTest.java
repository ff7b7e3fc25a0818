package org.tickwood.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

class VerifyCommandTest {
  private static final String EXAMPLES = "../examples/proofs/";

  @TempDir Path folder;

  private Path tree(String trees) throws IOException {
    return Files.writeString(
        folder.resolve("tree.xml"), "<root BTCPP_format='4'>\n" + trees + "\n</root>");
  }

  private static List<JsonNode> lines(Call call) throws IOException {
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(call.out()).readAll();
  }

  @Test
  void theExitCodeTellsWhetherAllAssertionsHold() {
    assertThat(Call.of("verify", EXAMPLES + "navigate.xml").exit()).isOne();
    assertThat(Call.of("verify", EXAMPLES + "navigate-mended.xml").exit()).isZero();
  }

  @Test
  void checkDecidesTheComments() {
    Call broken = Call.of("check", EXAMPLES + "navigate.xml");

    assertThat(broken.out()).contains("navigate.xml:3:26: error: this assertion is violated");
    assertThat(broken.exit()).isOne();
    assertThat(Call.of("check", EXAMPLES + "navigate-mended.xml").exit()).isZero();
  }

  @Test
  void theManualsBrakeIsRefusedExplainedAndMended() throws IOException {
    Path brake = Files.copy(Path.of(EXAMPLES + "brake.xml"), folder.resolve("brake.xml"));

    assertThat(Call.of("check", brake).out()).contains("[safety-not-watched]");
    assertThat(Call.of("explain", brake).out()).contains("guards     Drive", "on danger  Brake");
    assertThat(Call.of("verify", "--assert", "never running(Drive)", brake).exit()).isEqualTo(2);

    Call.of("check", "--fix", brake);

    assertThat(brake).content().contains("<ForceSuccess><Brake/></ForceSuccess>");
    assertThat(
            Call.of("verify", "--assert", "never ticked(Drive) && succeeded(Stop)", brake).exit())
        .isZero();
  }

  @Test
  void aCounterexampleIsAScenarioForEveryCommand() throws IOException {
    Path tree =
        tree(
            """
            <BehaviorTree ID='Main'>
              <ReactiveSequence>
                <ScriptCondition code='battery > 20'/>
                <Sequence><Go/><Go/></Sequence>
              </ReactiveSequence>
            </BehaviorTree>\
            """);

    Call call =
        Call.of(
            "verify",
            "--format",
            "json",
            "--out",
            folder.resolve("runs"),
            "--assert",
            "never halted(Go)",
            "--assert",
            "never running(Go) && battery < 5",
            tree);

    assertThat(lines(call))
        .extracting(it -> it.get("verdict").asText() + " " + it.get("ticks"))
        .containsExactly("violated 2", "holds null");
    String scenario = lines(call).get(0).get("scenario").asText();
    assertThat(Call.of("test", scenario).out()).containsPattern("tick 2 +FAILURE +Go HALTED");
    assertThat(Call.of("run", tree, "--scenario", scenario).out()).contains("tick 2", "FAILURE");
    assertThat(Call.of("view", scenario, "--out", folder.resolve("run.html")).exit()).isZero();
  }

  @Test
  void aCommentInASubtreeSpeaksOfEachUse() throws IOException {
    Path tree =
        tree(
            """
            <BehaviorTree ID='Main'>
              <Sequence><SubTree ID='Part'/><Timeout msec='50'><SubTree ID='Part'/></Timeout></Sequence>
            </BehaviorTree>
            <BehaviorTree ID='Part'>
              <!-- tickwood-assert never halted(Go) -->
              <Go/>
            </BehaviorTree>\
            """);

    assertThat(Call.of("verify", tree).out())
        .contains("tree.xml:6: never halted(Go)", "is violated by a run of 2 ticks");
  }

  @Test
  void aFaultyTreeOfALibraryMattersOnlyWhereItIsUsed() throws IOException {
    Path parts =
        Files.writeString(
            folder.resolve("parts.xml"),
            "<root BTCPP_format='4'><BehaviorTree ID='Bad'><Inverter/></BehaviorTree></root>");
    String main = "<BehaviorTree ID='Main'>%s</BehaviorTree>";

    assertThat(
            Call.of(
                    "verify",
                    "--model",
                    parts,
                    "--assert",
                    "possible succeeded(root)",
                    tree(main.formatted("<Go/>")))
                .exit())
        .isZero();
    assertThat(
            Call.of(
                    "verify",
                    "--model",
                    parts,
                    "--assert",
                    "possible succeeded(root)",
                    tree(main.formatted("<SubTree ID='Bad'/>")))
                .exit())
        .isEqualTo(2);
  }

  @Test
  void aRunIsReplayedThoughAnUnusedTreeOfALibraryIsFaulty() throws IOException {
    Path parts =
        Files.writeString(
            folder.resolve("parts.xml"),
            "<root BTCPP_format='4'><BehaviorTree ID='Bad'><Inverter/></BehaviorTree></root>");

    Call.of(
        "verify",
        "--model",
        parts,
        "--out",
        folder,
        "--assert",
        "possible succeeded(root)",
        tree("<BehaviorTree ID='Main'><Go/></BehaviorTree>"));

    assertThat(Call.of("test", folder.resolve("tree-1.json")).out())
        .containsPattern("tick 1 +SUCCESS");
  }

  @Test
  void aTreeThatIsCalledLikeANodeGetsNoStub() throws IOException {
    Path tree =
        tree(
            "<BehaviorTree ID='Main'><Part/></BehaviorTree><BehaviorTree ID='Part'><Go/></BehaviorTree>");

    assertThat(
            Call.of("verify", "--main", "Main", "--assert", "possible succeeded(root)", tree).out())
        .contains("is undecided, since 'Part' is a tree, not a node");
  }

  @Test
  void anUnknownControlLeavesItUndecided() throws IOException {
    Path tree = tree("<BehaviorTree ID='Main'><Mystery><A/><B/></Mystery></BehaviorTree>");

    Call call =
        Call.of("verify", "--format", "json", "--assert", "never running(A) && running(B)", tree);

    assertThat(lines(call))
        .singleElement()
        .satisfies(it -> assertThat(it.get("reason").asText()).isEqualTo("unknown-node"));
    assertThat(call.exit()).isOne();
  }

  @Test
  void aFaultyAssertionGetsItsPlaceAndASuggestion() throws IOException {
    Path tree =
        tree(
            "<BehaviorTree ID='Main'>\n<!-- tickwood-assert never running(Driv) --><Drive/></BehaviorTree>");

    Call call = Call.of("verify", tree);

    assertThat(call.err()).contains("tree.xml:3:36: error", "did you mean 'Drive'?");
    assertThat(call.exit()).isEqualTo(2);
  }

  @Test
  void aCommentOutsideEveryTreeIsNotDroppedInSilence() throws IOException {
    Path tree =
        tree(
            "<!-- tickwood-assert never running(Drive) --><BehaviorTree ID='Main'><Drive/></BehaviorTree>");

    assertThat(Call.of("check", tree).out()).contains("[bad-assertion]");
    assertThat(Call.of("verify", tree).exit()).isEqualTo(2);
  }
}
