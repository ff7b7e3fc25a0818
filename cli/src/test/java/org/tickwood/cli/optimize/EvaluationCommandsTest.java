package org.tickwood.cli.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

@SuppressWarnings("NullAway.Init") // JUnit sets the fields
class EvaluationCommandsTest {
  private static final String TREE =
      """
      <ReactiveSequence>
        <IsCalibrated/>
        <IsCharged/>
        <IsClear/>
        <Drive/>
      </ReactiveSequence>\
      """;

  private static final String MODELS =
      """
      <root BTCPP_format="4"><TreeNodesModel>
        <Condition ID="IsCalibrated" _kind="invariant"/>
        <Condition ID="IsCharged" _kind="safety"/>
        <Condition ID="IsClear"/>
        <Action ID="Drive"/>
      </TreeNodesModel></root>
      """;

  @TempDir private Path folder;
  private Path tree;
  private Path models;

  @BeforeEach
  void writeFiles() throws IOException {
    tree = Files.writeString(folder.resolve("tree.xml"), TREE);
    models = Files.writeString(folder.resolve("models.xml"), MODELS);
  }

  @Test
  void optimizePrintsTheFileAndSaysWhatItSaved() {
    Call call = Call.of("optimize", tree, "--model", models);
    assertThat(call.out()).startsWith("<Sequence>\n  <IsCalibrated/>\n  <ReactiveSequence>\n");
    assertThat(call.err()).contains(tree + ":2:3: IsCalibrated is now evaluated once");
    assertThat(tree).hasContent(TREE);
  }

  @Test
  void optimizeKnowsTheKindsOfTheProjectsSettings() throws IOException {
    Files.writeString(folder.resolve("kinds.xml"), MODELS.replace("invariant", "safety"));
    Files.writeString(folder.resolve(".tickwood.json"), "{\"models\": [\"kinds.xml\"]}");

    assertThat(Call.of("optimize", tree, "--model", models).out()).isEqualTo(TREE);
  }

  @Test
  void optimizeWritesOnceAndThenFindsNothing() throws IOException {
    String printed = Call.of("optimize", tree, "--model", models).out();
    assertThat(Call.of("optimize", "--write", tree, "--model", models).out()).isEmpty();
    assertThat(Files.readString(tree)).isEqualTo(printed);
    Call again = Call.of("optimize", "--diff", tree, "--model", models);
    assertThat(again.out()).isEmpty();
    assertThat(again.err()).contains("nothing to optimize");
  }

  @Test
  void optimizeShowsADiffThatPatchWouldTake() {
    assertThat(Call.of("optimize", "--diff", tree, "--model", models).out())
        .startsWith(
            "--- "
                + tree
                + "\n+++ "
                + tree
                + "\n@@ -1,6 +1,8 @@\n-<ReactiveSequence>\n+<Sequence>\n")
        .endsWith("+</Sequence>\n\\ No newline at end of file\n");
  }

  @Test
  void optimizeLeavesAFileThatItCannotRead() throws IOException {
    String broken = TREE.replace("<Drive/>", "<Drive>");
    Files.writeString(tree, broken);
    Call call = Call.of("optimize", "--write", tree, "--model", models);
    assertThat(call.exit()).isEqualTo(1);
    assertThat(call.err()).contains("xml-syntax");
    assertThat(tree).hasContent(broken);
    assertThat(Call.of("optimize", folder.resolve("absent.xml")).exit()).isEqualTo(2);
  }

  @Test
  void profileCountsAndSuggests() throws IOException {
    Call call = profile("\"SUCCESS\"");
    assertThat(call.exit()).isZero();
    assertThat(call.out())
        .containsPattern("1 +19 +0 +stub +in-use +IsCalibrated \\(line 2\\)")
        .containsPattern("20 +0 +0 +stub +never-skip +IsCharged")
        .contains("IsClear (line 4): it never failed after it had succeeded");
    assertThat(profile("\"SUCCESS\"", "--format", "json").out().lines())
        .hasSize(3)
        .first()
        .asString()
        .contains("\"evaluations\":1,\"skips\":19", "\"untrue\":null");
  }

  @Test
  void anAuditFailsOnAnUntrueKind() throws IOException {
    assertThat(profile("\"SUCCESS\"", "--audit").exit()).isZero();
    Call call = profile("\"SUCCESS\", \"SUCCESS\", \"FAILURE\"", "--audit");
    assertThat(call.exit()).isEqualTo(1);
    assertThat(call.out()).containsOnlyOnce("IsCalibrated is declared invariant, but in tick 3");
  }

  @Test
  void explainSaysWhenEachConditionIsAsked() {
    assertThat(Call.of("explain", tree, "--model", models).out())
        .containsSubsequence(
            "IsCalibrated (line 2): invariant",
            "until it succeeds",
            "IsCharged (line 3): safety",
            "in every tick");
    assertThat(Call.of("explain", "--compat", tree, "--model", models).out())
        .doesNotContain("until it succeeds");
  }

  private Call profile(String calibrated, String... options) throws IOException {
    String scenario =
        """
        {"ticks": 20, "leaves": {"Drive": {"runs": [["RUNNING"]]}, "IsCalibrated": {"by_tick": [%s]}}}
        """
            .formatted(calibrated);
    Path file = Files.writeString(folder.resolve("run.json"), scenario);
    return Call.of(
        Stream.concat(
                Stream.of("profile", tree, "--model", models, "--scenario", file),
                Stream.of(options))
            .toArray());
  }

  @Test
  void optimizeSaysWhichGuardLacksAModel(@TempDir Path scratch) throws IOException {
    String nodes = "<ReactiveSequence><Calibrated/><Work/></ReactiveSequence>";

    Call call = Call.of("optimize", Files.writeString(scratch.resolve("t.xml"), nodes));

    assertThat(call.out()).isEqualTo(nodes);
    assertThat(call.err()).contains("1:19: Calibrated was not moved. If it stays SUCCESS");
  }
}
