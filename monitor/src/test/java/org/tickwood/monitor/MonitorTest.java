package org.tickwood.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.Recorder;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.view.Recorded;
import org.tickwood.xml.XmlReader;

@SuppressWarnings("try")
class MonitorTest {
  @TempDir Path folder;

  private final Loader loader = new Loader(new Nodes());

  @Test
  void aTraceHoldsVisitsSkipsHaltsAndWhoSawEachWrite() throws IOException {
    Path file = folder.resolve("run.twtrace");
    Samples.runSurvey(instance -> Monitor.record(instance, file));

    History history = Recorded.read(file, loader);
    assertThat(history.outline().keys()).containsExactly("target", "Approach::7/tries");
    assertThat(Transcript.of(history))
        .startsWith("restated 0 1.5 0 0", "tickStarted 1 0", "entered 1", "entered 2")
        .containsSubsequence(
            "wrote 0 4.0 5 5",
            "wrote 0 5.0 6 6",
            "wrote 0 4.5 4 0",
            "tickStarted 2 100000000",
            "skipped 3 INVARIANT",
            "keyNamed 2 mode",
            "wrote 2 slow 0 0",
            "tickStarted 4 300000000",
            "returned 2 FAILURE",
            "halted 10 PREEMPTED 1",
            "tickEnded FAILURE")
        .endsWith("tickEnded RUNNING", "ended");
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETED", "GENERATED"})
  void visitsThatComeInBatchesGiveTheSameTrace(Engine engine) throws IOException {
    String xml =
        """
        <Parallel success_count="3" failure_count="3">
          <Repeat num_cycles="50">
            <Sequence><AlwaysSuccess/><AlwaysFailure _skipIf="true"/></Sequence>
          </Repeat>
          <RecoveryNode number_of_retries="50"><AlwaysFailure/><AlwaysSuccess/></RecoveryNode>
          <Script code="x := 1"/>
          <Sleep msec="1000"/>
        </Parallel>
        """;
    Program program = loader.engine(engine).load(XmlReader.read("tree.xml", xml));
    List<List<String>> traces = new ArrayList<>();
    for (boolean batches : List.of(true, false)) {
      Instance instance = program.newInstance(null, new VirtualClock());
      History history = new History(Outliner.of(program));
      if (!batches) {
        instance.observe(new Observer() {});
      }
      try (Recorder recording = history.record(instance)) {
        IntStream.range(0, 4).forEach(tick -> instance.tick());
        instance.halt();
      }
      traces.add(Transcript.of(history));
    }

    assertThat(traces.get(0))
        .isEqualTo(traces.get(1))
        .hasSizeGreaterThan(100)
        .contains(
            "returned 1 RUNNING", "returned 4 SUCCESS", "returned 5 SKIPPED", "returned 7 FAILURE");
  }

  @Test
  void theOutlinePutsFindingsOnEveryUseOfANodeAndNamesTheEndsOfAConflict() {
    Outline outline =
        Outliner.of(
            Samples.load(
                """
                <root BTCPP_format="4" main_tree_to_execute="Main">
                  <BehaviorTree ID="Main"><Sequence><SubTree ID="S"/><SubTree ID="S"/></Sequence></BehaviorTree>
                  <BehaviorTree ID="S">
                    <Parallel><Script code="x := 1"/><ScriptCondition code="x == 1"/></Parallel>
                  </BehaviorTree>
                </root>
                """));

    assertThat(outline.findings())
        .filteredOn(finding -> finding.rule().equals("parallel-read-write"))
        .flatMap(Outline.Problem::nodes)
        .containsOnly(3, 7);
    assertThat(outline.conflicts())
        .containsExactly(
            new Outline.Conflict(3, 0, "", "", List.of(4), List.of(5)),
            new Outline.Conflict(7, 1, "", "", List.of(8), List.of(9)));
  }

  @Test
  void chromeEventsNestAndEveryRunningSpanIsClosed() throws IOException {
    Path file = folder.resolve("run.json");
    Samples.runSurvey(instance -> Monitor.record(instance, file));

    List<JsonNode> events = new ObjectMapper().readTree(file.toFile()).valueStream().toList();
    Map<String, List<JsonNode>> byPhase =
        events.stream().collect(Collectors.groupingBy(event -> event.get("ph").asText()));
    assertThat(events).map(event -> event.get("ts").asDouble()).isSorted();
    assertThat(byPhase.get("E")).hasSameSizeAs(byPhase.get("B"));
    assertThat(byPhase.get("e")).hasSameSizeAs(byPhase.get("b"));
    assertThat(byPhase.get("e"))
        .filteredOn(event -> event.get("name").asText().equals("Drive"))
        .map(event -> event.at("/args/outcome").asText())
        .containsExactly("halted by ReactiveSequence 'guarded'", "still running");
    assertThat(byPhase.get("C")).map(event -> event.at("/args/value").asDouble()).contains(4.5);
  }

  @Test
  void theLogPrintsOnlyChanges() throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Samples.runSurvey(instance -> Monitor.log(instance, new PrintStream(printed, false, UTF_8)));

    assertThat(printed.toString(UTF_8).lines())
        .contains(
            "    0.000 s  tick 1     {target} = 4.5, by Parallel 'sense'",
            "    0.300 s  tick 4     BatteryOk: FAILURE",
            "    0.300 s  tick 4     Drive: halted by ReactiveSequence 'guarded'")
        .noneMatch(line -> line.contains("tick 2 ") && !line.contains("{mode}"));
  }

  @Test
  void aValueCannotForgeALineOrBreakTheRecording() throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Instance instance = Samples.load("<AlwaysSuccess/>").newInstance();
    try (Recording log = Monitor.log(instance, new PrintStream(printed, false, UTF_8))) {
      instance.set("text", "one\ntwo\u001b[2J");
      instance.set("long", "x".repeat(999) + "😀".repeat(9));
      instance.set(
          "broken",
          new Object() {
            @Override
            public String toString() {
              throw new IllegalStateException();
            }
          });
      instance.tick();
    }

    assertThat(printed.toString(UTF_8))
        .hasLineCount(4)
        .doesNotContain("\u001b")
        .contains("x…, by the host", "toString threw", "AlwaysSuccess: SUCCESS");
  }

  @Test
  void aFailedTickIsRecordedAndTheTraceGoesOn() throws IOException {
    Path file = folder.resolve("run.twtrace");
    Instance instance = Samples.load("<Sequence><Script code='a := b'/></Sequence>").newInstance();
    try (Recording recording = Monitor.record(instance, file)) {
      assertThatThrownBy(instance::tick).isInstanceOf(TickException.class);
      instance.set("b", 1);
      instance.tick();
    }

    assertThat(Transcript.of(Recorded.read(file, loader)))
        .anyMatch(line -> line.startsWith("tickFailed 2 tree.xml:1"))
        .endsWith("tickEnded SUCCESS", "ended");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run.twtrace", "run.btlog", "run.json"})
  void onlyAnEarlierRecordingIsOverwritten(String name) throws IOException {
    Path file = folder.resolve(name);
    Samples.runSurvey(instance -> Monitor.record(instance, file));
    Samples.runSurvey(instance -> Monitor.record(instance, file));

    Files.writeString(file, "{\"ticks\": 5}");
    assertThatThrownBy(() -> Samples.runSurvey(instance -> Monitor.record(instance, file)))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(file).hasContent("{\"ticks\": 5}");
  }

  @Test
  void whatCannotBeReadIsNamedWithTheReason() throws IOException {
    Path file = folder.resolve("run.twtrace");
    Map<String, String> reasons =
        Map.of(
            "", "neither a Tickwood trace nor a .btlog",
            "<root/>", "neither a Tickwood trace nor a .btlog",
            "TICKWOOD-TRACE\3\0\0\0\0", "has version 3, and this Tickwood reads up to version 2",
            "TICKWOOD-TRACE\1\11\0\0\0{", "cut off before its first tick",
            "TICKWOOD-TRACE\1\2\0\0\0{}", "description of the tree is damaged",
            "BTCPP4-FileLogger2\1\1\0\0\0<12345678", "not well-formed XML",
            "BTCPP4-FileLogger2\1\7\0\0\0<root/>12345678", "lacks a <BehaviorTree>");
    for (Map.Entry<String, String> each : reasons.entrySet()) {
      Files.writeString(file, each.getKey());
      assertThatThrownBy(() -> Recorded.read(file, loader))
          .isInstanceOf(IOException.class)
          .hasMessageContainingAll(file.toString(), each.getValue());
    }
  }

  /** The manual shows these lines. */
  @Test
  void oneLineShowsATreeAndAnotherRecordsIt() throws IOException {
    Instance instance = Samples.door(() -> true);
    try (LivePage page = Monitor.view(instance);
        Recording trace = Monitor.record(instance, folder.resolve("run.twtrace"))) {
      instance.tick();
      assertThat(InetAddress.getByName(page.uri().getHost()).isLoopbackAddress()).isTrue();
      assertThat(trace.droppedTicks()).isZero();
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it writes to /dev/full")
  void aFullDiskIsReportedWithTheFile() {
    Instance instance = Samples.load("<AlwaysSuccess/>").newInstance();

    assertThatThrownBy(() -> Monitor.record(instance, Path.of("/dev/full")))
        .hasMessageStartingWith("/dev/full: ");
  }
}
