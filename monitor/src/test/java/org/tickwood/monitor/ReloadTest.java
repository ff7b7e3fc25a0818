package org.tickwood.monitor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Saver;
import org.tickwood.VirtualClock;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.view.Recorded;

/** Each sort of recording goes on across a reload. */
@SuppressWarnings("try")
class ReloadTest {
  private final Instance instance = Samples.writing("kept").newInstance(null, new VirtualClock());

  @TempDir Path folder;

  private void reloadUnder(Closeable monitor) throws IOException {
    try (monitor) {
      instance.set("note", "early");
      instance.tick();
      instance.reload(Samples.edited());
      instance.tick();
    }
  }

  private List<History> runsIn(String name) throws IOException {
    return Recorded.read(folder.resolve(name), new Loader(new Nodes())).runs();
  }

  @Test
  void aTraceHoldsOneRunForEachTree() throws IOException {
    reloadUnder(Monitor.record(instance, folder.resolve("run.twtrace")));

    List<History> runs = runsIn("run.twtrace");
    assertThat(runs)
        .map(run -> run.outline().keys())
        .containsExactly(List.of("kept"), List.of("added", "also"));
    assertThat(Transcript.of(runs.get(0)))
        .containsSubsequence("keyNamed 1 note", "returned 3 RUNNING", "halted 3 HOST 0")
        .endsWith("reloaded", "ended");
    assertThat(Transcript.of(runs.get(1)))
        .startsWith(
            "keyNamed 2 kept", "restated 2 1 0 0", "keyNamed 3 note", "restated 3 early 0 0")
        .containsSubsequence("tickStarted 2 0", "wrote 0 2 2 0", "returned 5 RUNNING", "ended");
  }

  @Test
  void aTraceThatIsCutAnywhereAfterItsFirstRunKeepsThatRun() throws IOException {
    Path file = folder.resolve("run.twtrace");
    reloadUnder(Monitor.record(instance, file));
    List<String> first = Transcript.of(runsIn("run.twtrace").get(0));
    byte[] whole = Files.readAllBytes(file);
    int second = new String(whole, ISO_8859_1).lastIndexOf("TICKWOOD-TRACE");

    for (int size = second; size < whole.length; size += 37) {
      Files.write(file, Arrays.copyOf(whole, size));
      assertThat(Transcript.of(runsIn("run.twtrace").get(0))).isEqualTo(first);
    }
  }

  @Test
  void aRunThatIsLongerThanTheReadersBufferIsFollowedToo() throws IOException {
    try (Recording trace = Monitor.record(instance, folder.resolve("run.twtrace"))) {
      for (int run = 0; run < 3; run++) {
        for (int write = 0; write < 300; write++) {
          instance.set("text", "x".repeat(999));
        }
        instance.tick();
        instance.reload(Samples.edited());
      }
    }

    assertThat(runsIn("run.twtrace")).map(History::number).containsExactly(1, 2, 3, 4);
  }

  @Test
  void aBtlogGoesOnInAnotherFile() throws IOException {
    reloadUnder(Monitor.record(instance, folder.resolve("run.btlog")));

    assertThat(Transcript.of(runsIn("run.btlog").get(0))).contains("halted 3 null 0");
    assertThat(Transcript.of(runsIn("run.2.btlog").get(0))).contains("returned 5 RUNNING");
  }

  @Test
  void aRestoredStateBeginsARunButNoFile() throws IOException {
    Path state = folder.resolve("state.json");
    try (Recording trace = Monitor.record(instance, folder.resolve("run.twtrace"));
        Recording log = Monitor.record(instance, folder.resolve("run.btlog"))) {
      instance.tick();
      new Saver().save(instance, state);
      instance.set("kept", 7);
      instance.tick();
      new Saver().restore(instance, state);
      instance.tick();
    }

    assertThat(Transcript.of(runsIn("run.twtrace").get(1)))
        .containsSubsequence("restated 0 1 0 0", "returned 3 RUNNING");
    assertThat(folder.resolve("run.2.btlog")).doesNotExist();
  }

  @Test
  void aChromeTraceNamesTheNewNodesAndClosesEverySpan() throws IOException {
    Path file = folder.resolve("run.json");
    reloadUnder(Monitor.record(instance, file));

    List<JsonNode> events = new ObjectMapper().readTree(file.toFile()).valueStream().toList();
    assertThat(events).map(event -> event.get("ts").asDouble()).isSorted();
    assertThat(events)
        .map(event -> event.get("ph").asText() + " " + event.path("name").asText())
        .containsSubsequence(
            "b Sequence",
            "e Sequence",
            "i reloaded",
            "C {added}",
            "b ReactiveSequence",
            "e ReactiveSequence");
  }

  @Test
  void theLogNamesTheNewNodes() throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    reloadUnder(Monitor.log(instance, new PrintStream(printed, false, UTF_8)));

    assertThat(printed.toString(UTF_8))
        .containsSubsequence(
            "Sequence: halted", "reloaded", "{added} = 2", "ReactiveSequence: RUNNING");
  }

  @Test
  void onlyAsManyEarlierRunsAreKeptAsFit() {
    History history = new History(Outliner.of(instance.program()), 16_000);
    for (int run = 1; run < 200; run++) {
      history = history.followedBy(history.outline());
    }

    assertThat(history.runs())
        .hasSizeBetween(2, 50)
        .last()
        .extracting(History::number)
        .isEqualTo(200);
  }
}
