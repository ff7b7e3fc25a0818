package org.tickwood.cli.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.cli.Call;
import org.tickwood.cli.Main;
import org.tickwood.model.Status;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.trace.TraceEvents;

@Timeout(60)
class ViewCommandTest {
  private static final Path TREE = Path.of("../examples/dock/dock.xml");
  private static final Path SCENARIO = Path.of("../examples/dock/blocked.json");

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  static byte[] traceIn(Path page) throws IOException {
    Matcher embedded =
        Pattern.compile("id=\"trace\" hidden>([^<]+)<").matcher(Files.readString(page));
    assertThat(embedded.find()).isTrue();
    return Base64.getDecoder().decode(embedded.group(1));
  }

  /** How each tick ended, and then how the trace did. */
  private static List<String> endings(InputStream trace) throws IOException {
    List<String> endings = new ArrayList<>();
    Monitor.read(trace)
        .replay(
            new TraceEvents() {
              @Override
              public void tickEnded(Status status) {
                endings.add(status.name());
              }

              @Override
              public void tickFailed(int node, String message) {
                endings.add("error");
              }

              @Override
              public void ended(String problem) {
                endings.add(problem.isEmpty() ? "end" : "open");
              }
            });
    return endings;
  }

  private List<String> endingsOfPage(Object... source) throws IOException {
    Path page = folder.resolve("page.html");
    Call call =
        Call.of(Stream.concat(Stream.of("view", "--out", page), Stream.of(source)).toArray());
    assertThat(call.exit()).as(call.err()).isZero();
    return endings(new ByteArrayInputStream(traceIn(page)));
  }

  @Test
  void aRecordedRunShowsTheTicksOfItsScenario() throws IOException {
    Path trace = folder.resolve("run.twtrace");
    Path log = folder.resolve("run.btlog");
    Call.of("run", TREE, "--scenario", SCENARIO, "--trace", trace, "--trace", log);

    List<String> played = endingsOfPage("--scenario", SCENARIO);
    assertThat(played).contains("RUNNING").endsWith("end");
    assertThat(endingsOfPage(TREE, "--trace", trace)).isEqualTo(played);
    assertThat(endingsOfPage(TREE, "--trace", log)).contains("RUNNING").endsWith("end");
    assertThat(endingsOfPage(TREE)).containsExactly("end");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it makes a named pipe")
  void aTraceMayComeThroughAPipe() throws Exception {
    Path trace = folder.resolve("run.twtrace");
    Path pipe = folder.resolve("pipe");
    Call.of("run", TREE, "--scenario", SCENARIO, "--trace", trace);
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Process feeder = new ProcessBuilder("dd", "if=" + trace, "of=" + pipe).start();
    try {
      assertThat(endingsOfPage("--trace", pipe)).isEqualTo(endingsOfPage("--trace", trace));
    } finally {
      feeder.destroy();
    }
  }

  @Test
  void aScenarioThatFailsIsShownUpToItsError() throws IOException {
    Path tree = write("tree.xml", "<Script code='a := b'/>");

    assertThat(endingsOfPage(tree, "--scenario", write("s.json", "{\"ticks\": 3}")))
        .containsExactly("error", "end");
  }

  @Test
  void aTreeThatWouldBeRefusedIsDrawnAndOneThatCannotBeReadIsExplained() throws IOException {
    Path racy =
        write("racy.xml", "<Parallel><Script code='x := 1'/><Script code='x := 2'/></Parallel>");
    Call drawn = Call.of("view", racy, "--format", "mermaid");
    Call broken = Call.of("view", write("broken.xml", "<Sequence>"), "--format", "dot");

    assertThat(drawn.exit()).isZero();
    assertThat(drawn.out()).startsWith("flowchart TD").contains("n3 -.-> k0");
    assertThat(broken.exit()).isOne();
    assertThat(broken.err()).contains("broken.xml:1", "xml-syntax");
  }

  @Test
  void wrongCallsAreExplainedAndOverwriteNothing() throws IOException {
    Path tree = write("tree.xml", "<AlwaysSuccess/>");
    Path scenario = write("s.json", "{\"ticks\": 3}");
    Path trace = folder.resolve("run.twtrace");
    Call.of("run", tree, "--trace", trace);
    Map<String, Call> calls =
        Map.of(
            "give a TREE", Call.of("view"),
            "only one of", Call.of("view", "--trace", trace, "--scenario", scenario),
            "would overwrite", Call.of("view", tree, "--out", tree),
            "another tree", Call.of("view", TREE, "--trace", trace),
            "neither a Tickwood trace", Call.of("view", "--trace", tree),
            "no such file", Call.of("view", "--trace", folder.resolve("none")),
            "not overwritten", Call.of("run", tree, "--trace", scenario),
            "--connect takes", Call.of("view", "--connect", "localhost:99999"));

    calls.forEach(
        (message, call) -> {
          assertThat(call.err()).contains(message);
          assertThat(call.exit()).isEqualTo(2);
        });
    assertThat(tree).hasContent("<AlwaysSuccess/>");
    assertThat(scenario).hasContent("{\"ticks\": 3}");
  }

  @ParameterizedTest
  @CsvSource({
    "1700, 127.0.0.1, 1700",
    "127.0.0.2, 127.0.0.2, 1667",
    "tcp://127.0.0.2:5, 127.0.0.2, 5",
    "[::1]:5, 0:0:0:0:0:0:0:1, 5"
  })
  void addressesAreReadAsPeopleTypeThem(String text, String host, int port) {
    InetSocketAddress address = Address.parse("--connect", text, 1667);

    assertThat(address.getAddress().getHostAddress()).isEqualTo(host);
    assertThat(address.getPort()).isEqualTo(port);
  }

  @ParameterizedTest
  @CsvSource({"view,--no-open,The page is at,1", "run,--view,SUCCESS after,2"})
  void thePageIsServedUntilTheCommandIsStopped(
      String command, String option, String lastLine, int records) throws Exception {
    Path tree = write("tree.xml", "<AlwaysSuccess/>");
    PipedReader pipe = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(pipe));
    FutureTask<Integer> exit =
        new FutureTask<>(() -> Main.run(out, out, command, tree.toString(), option));
    Thread thread = new Thread(exit);
    thread.start();
    StringBuilder printed = new StringBuilder();
    BufferedReader lines = new BufferedReader(pipe);
    while (!printed.toString().contains(lastLine)) {
      printed.append(lines.readLine()).append('\n');
    }
    URI trace =
        URI.create(printed.toString().replaceAll("(?s).*(http://127.0.0.1:\\d+/).*", "$1trace"));

    List<String> endings = List.of();
    while (!endings.contains("end")) {
      try (InputStream in = trace.toURL().openStream()) {
        endings = endings(in);
      }
    }
    thread.interrupt();
    assertThat(endings).hasSize(records);
    assertThat(exit.get()).isZero();
  }
}
