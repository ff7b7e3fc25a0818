package org.tickwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.source.Mode;
import org.tickwood.text.AtomicFile;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.TreeFile;

/** Some of these start a process, since a full disk, a signal and a small heap need one. */
@Timeout(120)
class OutputFilesTest {
  private static final String NEEDS_SH = "it sets limits and variables in sh, or sends a signal";

  @TempDir Path folder;
  private Path tree;

  @BeforeEach
  void writeInputs() throws IOException {
    String node = "<Script name='%s' code='n := 1'/>".formatted("long ".repeat(20));
    tree =
        Files.writeString(
            folder.resolve("t.xml"),
            "<KeepRunningUntilFailure>" + node + "</KeepRunningUntilFailure>");
    Files.writeString(folder.resolve("s.json"), "{\"tree\": \"t.xml\", \"ticks\": 2000}");
  }

  @ParameterizedTest
  @CsvSource({
    "page.html, <!doctype, view t.xml --out",
    "out.xml, <testsuite/>, test . --junit",
    "run.twtrace, TICKWOOD-TRACE, run t.xml --scenario s.json --trace",
    "s.json, '{\"tree\": \"t.xml\", \"ticks\": 2000}', test --update"
  })
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NEEDS_SH)
  void aWriteThatFailsLeavesTheEarlierFile(String name, String earlier, String words)
      throws Exception {
    Path file = Files.writeString(folder.resolve(name), earlier);
    for (int i = 0; i < 40; i++) {
      Files.writeString(folder.resolve(i + ".json"), "{\"tree\": \"t.xml\", \"ticks\": 1}");
    }
    List<String> before = listing();

    Process process = start("ulimit -f 4", words + " " + name);
    String said = new String(process.getErrorStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(said).contains(name + ": File too large");
    assertThat(file).hasContent(earlier);
    assertThat(listing()).isEqualTo(before);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NEEDS_SH)
  void aSignalLeavesAWholeRecordingAndNoHiddenFile() throws Exception {
    Path trace = Files.writeString(folder.resolve("run.twtrace"), "TICKWOOD-TRACE");
    Process process = start(":", "run t.xml --ticks 0 --period 1 --trace run.twtrace");
    try {
      while (Files.size(trace) < 2000 && process.isAlive()) {
        Thread.sleep(20);
      }
      assertThat(listing()).hasSize(4);
    } finally {
      process.destroy();
      process.waitFor();
    }

    assertThat(listing()).containsExactly("run.twtrace", "s.json", "t.xml");
    assertThat(Call.of("view", trace, "--format", "dot").out()).contains("Script");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NEEDS_SH)
  void aLongTraceBecomesAPageInASmallHeap() throws Exception {
    TreeFile file = TreeFile.open(tree, new Nodes(), new SettingsFinder());
    History history = new History(Outliner.of(file.loader().plan(file.document()), Mode.DEFAULT));
    TraceEvents events = history.events();
    for (int tick = 1; tick <= 54_000; tick++) {
      events.tickStarted(tick, tick);
      events.wrote(0, "%1000d".formatted(tick), 2, 0);
      events.tickEnded(Status.RUNNING);
    }
    events.ended("");
    Path trace = folder.resolve("run.twtrace");
    AtomicFile.write(trace, history.all()::writeTo);

    Process process =
        start("export JAVA_TOOL_OPTIONS=-Xmx256m", "view run.twtrace --out page.html");

    assertThat(process.waitFor()).isZero();
    assertThat(Files.size(trace)).isGreaterThan(54_000_000);
    assertThat(Files.size(folder.resolve("page.html"))).isGreaterThan(72_000_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.svg", "t.PNG", "t.pdf", "t.json", "t.md", ".tickwood.json"})
  void noPageIsWrittenUnderTheNameOfSomethingElse(String name) {
    Call call = Call.of("view", tree, "--out", folder.resolve(name));

    assertThat(call.exit()).isEqualTo(2);
    assertThat(folder.resolve(name)).doesNotExist();
  }

  @Test
  void viewTakesAScenarioAsItsFile() {
    Path page = folder.resolve("page.html");

    assertThat(Call.of("view", folder.resolve("s.json"), "--out", page).exit()).isZero();
    assertThat(page).isNotEmptyFile();
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "profile", "explain", "optimize"})
  void otherCommandsSayWhereSuchFilesGo(String command) throws IOException {
    Path trace = Files.writeString(folder.resolve("trace"), "TICKWOOD-TRACE");

    assertThat(Call.of(command, folder.resolve("s.json")).err()).contains("--scenario");
    assertThat(Call.of(command, trace).err()).contains("view --trace");
  }

  private Process start(String setup, String words) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                "-c",
                setup + "; exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(words.split(" ", -1)));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder.start();
  }

  private List<String> listing() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
