package org.tickwood.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

class RunCommandTest {
  private static final String DOCK = "../examples/dock/dock.xml";

  @TempDir Path folder;

  private Call run(String body, String... options) throws IOException {
    Path tree = Files.writeString(folder.resolve("t.xml"), body);
    return Call.of(Stream.concat(Stream.of("run", tree), Stream.of(options)).toArray());
  }

  @Test
  void saysWhichLeavesAreStubs() {
    Call call = Call.of("run", DOCK);

    assertThat(call.out())
        .containsSubsequence(
            " nodes).", "Stubs", "IsPathClear, FindDock, Approach, Charge.", "SUCCESS after");
    assertThat(call.exit()).isZero();
  }

  @Test
  void playsAScenarioAndFailsWithTheTree() {
    Call call = Call.of("run", DOCK, "--scenario", "../examples/dock/blocked.json");

    assertThat(call.out().lines())
        .endsWith(
            "tick 1 at 0.00 s: RUNNING  IsPathClear SUCCESS, FindDock SUCCESS, Approach RUNNING "
                + " {distance=1.5}",
            "tick 2 at 0.10 s: FAILURE  IsPathClear FAILURE, Approach HALTED",
            "FAILURE after 2 ticks.");
    assertThat(call.exit()).isEqualTo(1);
  }

  @Test
  void haltsTheTreeAtTheLimitAndPrintsEqualTicksOnce() throws IOException {
    Call call = run("<Sleep msec='99000'/>", "--ticks", "5", "--period", "1");

    assertThat(call.out())
        .containsOnlyOnce("Sleep RUNNING")
        .contains("at the end: Sleep HALTED", "Halted after 5 ticks");
    assertThat(call.exit()).isZero();
  }

  @Test
  void showsATickThatThrowsAndANodeWithABlankName() throws IOException {
    Call call = run("<Sequence><AlwaysSuccess name=''/><Script code='a := nope'/></Sequence>");

    assertThat(call.out()).contains("tick 1 at 0.00 s: ERROR  AlwaysSuccess SUCCESS");
  }

  @Test
  void stubsDoNotRunForEverInAPipe() throws IOException {
    Call call =
        run("<KeepRunningUntilFailure><Hover/></KeepRunningUntilFailure>", "--period", "0.1");

    assertThat(call.out()).contains("Halted after 100 ticks", "--ticks");
  }

  @Test
  void setsEntriesAndRefusesThoseThatDoNotFit() throws IOException {
    String tree = "<Sleep msec='{pause}' _failureIf='level - 2 > 0'/>";

    assertThat(run(tree, "--set", "pause=0", "--set", "level=1").out()).contains("SUCCESS after 1");
    assertThat(run(tree, "--set", "pause=0", "--set", "level=3").out()).contains("FAILURE after 1");
    assertThat(run(tree, "--set", "pause=soon").err()).contains("--set", "'soon'");
    assertThat(run(tree, "--set", "pause=2.7").err()).contains("a whole number");
    assertThat(run(tree, "--set", "paus=0").err()).contains("did you mean 'pause'?");
  }

  @Test
  void substitutesNodes() throws IOException {
    Path rules =
        Files.writeString(
            folder.resolve("r.json"), "{\"SubstitutionRules\": {\"Hover\": \"AlwaysFailure\"}}");

    assertThat(run("<Hover/>", "--substitute", rules.toString()).out()).contains("Hover FAILURE");
  }

  @Test
  void aRefusedTreeAndAFailedTickNameTheirLines() throws IOException {
    for (String body : List.of("<Sequnce><A/><B/></Sequnce>", "<Script code='x = y'/>")) {
      Call call = run("\n" + body);

      assertThat(call.err()).contains("t.xml:2:").doesNotContain("Exception");
      assertThat(call.exit()).isEqualTo(1);
    }
  }
}
