package org.tickwood.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Crowd;
import org.tickwood.Instance;
import org.tickwood.Runner;
import org.tickwood.VirtualClock;
import org.tickwood.testkit.scenario.Playback;

@SuppressWarnings("try")
class StopsAndSleepTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final VirtualClock clock = new VirtualClock();

  @TempDir Path folder;

  private Closeable recordAll(Instance instance) throws IOException {
    Recording trace = Monitor.record(instance, folder.resolve("run.twtrace"));
    Recording chrome = Monitor.record(instance, folder.resolve("run.json"));
    Recording log = Monitor.log(instance, new PrintStream(printed, false, UTF_8));
    return () -> {
      trace.close();
      chrome.close();
      log.close();
    };
  }

  private void handOver(int ticksToStop, int ticks) throws IOException {
    try (Playback playback = Samples.handOver(ticksToStop);
        Closeable monitors = recordAll(playback.instance())) {
      IntStream.range(0, ticks).forEach(tick -> playback.tick());
    }
  }

  private List<String> trace() throws IOException {
    return Transcript.of(Files.readAllBytes(folder.resolve("run.twtrace")));
  }

  /** The log's lines, each from its tick on. */
  private List<String> log() {
    return printed
        .toString(UTF_8)
        .lines()
        .map(line -> line.replaceAll(".* tick (\\d+) +", "$1 "))
        .toList();
  }

  /** The beginnings and ends of the Chrome trace's spans with such names. */
  private List<String> spans(String names) throws IOException {
    return new ObjectMapper()
        .readTree(folder.resolve("run.json").toFile())
        .valueStream()
        .filter(event -> event.has("id") && event.get("name").asText().matches(names))
        .map(
            event ->
                event.get("ph").asText()
                    + " "
                    + event.get("name").asText()
                    + " "
                    + event.get("args"))
        .toList();
  }

  @Test
  void aSlowStopAndTheWaitForItAreInEachRecording() throws IOException {
    handOver(2, 4);

    assertThat(trace())
        .filteredOn(line -> line.matches("(tickStarted|stopping|heldBack|halted) .*"))
        .containsExactly(
            "tickStarted 1 0",
            "tickStarted 2 400000000",
            "stopping 5 BEGAN",
            "halted 5 PREEMPTED 1",
            "heldBack 4 5",
            "tickStarted 3 800000000",
            "stopping 5 CONTINUES",
            "heldBack 4 5",
            "tickStarted 4 1200000000",
            "stopping 5 ENDED");
    assertThat(log())
        .filteredOn(line -> line.matches(". (Flee|Patrol).*"))
        .containsExactly(
            "1 Patrol: RUNNING",
            "2 Patrol: halted by ReactiveFallback, stopping",
            "2 Flee: held back until Patrol has stopped; both claim wheels",
            "4 Patrol: stopped",
            "4 Flee: RUNNING");
    assertThat(spans("(Flee|Patrol).*"))
        .containsExactly(
            "b Patrol {\"claims\":\"wheels\"}",
            "b Patrol stops {\"claims\":\"wheels\"}",
            "e Patrol {\"outcome\":\"halted by ReactiveFallback\"}",
            "b Flee waits {\"reason\":\"held back until Patrol has stopped; both claim wheels\"}",
            "e Patrol stops {\"outcome\":\"stopped\"}",
            "e Flee waits {\"outcome\":\"started\"}",
            "b Flee {\"claims\":\"wheels\"}",
            "e Flee {\"outcome\":\"still running\"}");
  }

  @Test
  void aStuckActionIsInEachRecording() throws IOException {
    handOver(5, 5);

    assertThat(trace())
        .containsSubsequence("stopping 5 OVERDUE", "heldBack 4 5", "returned 4 FAILURE");
    assertThat(log())
        .containsSubsequence(
            "5 Patrol: stuck: it has not stopped within its _stop_ms", "5 Flee: FAILURE");
    assertThat(folder.resolve("run.json")).content().contains("Patrol is stuck");
  }

  @Test
  void aRunnersSleepIsInEachRecording() throws IOException {
    Instance instance = Samples.load("<Sleep msec='5000'/>").newInstance(null, clock);
    try (Closeable monitors = recordAll(instance)) {
      new Runner(instance, Duration.ofMillis(100)).run();
    }

    assertThat(trace())
        .containsSequence(
            "tickEnded RUNNING",
            "fellAsleep 4900000000",
            "timePassed 5000000000",
            "caughtUp",
            "tickStarted 3 5000000000");
    assertThat(log())
        .containsExactly("1 Sleep: RUNNING", "2 asleep for 4.900 s at most", "3 Sleep: SUCCESS");
    assertThat(spans("asleep")).map(span -> span.charAt(0)).containsExactly('b', 'e');
    assertThat(folder.resolve("run.json"))
        .content()
        .containsPattern("\"e\",\"name\":\"asleep[^}]*\"ts\":5000000");
  }

  @Test
  void aSleepInACrowdEndsWhenTheInstanceLeavesIt() throws IOException {
    Instance instance = Samples.load("<Sleep msec='5000'/>").newInstance(null, clock);
    Crowd crowd = new Crowd(clock);
    crowd.add(instance);
    try (Closeable monitors = recordAll(instance)) {
      IntStream.range(0, 5).forEach(frame -> crowd.tick());
      crowd.remove(instance);
    }

    assertThat(trace()).endsWith("tickEnded RUNNING", "fellAsleep 5000000000", "caughtUp", "ended");
  }
}
