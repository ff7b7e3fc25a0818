package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Runner;
import org.tickwood.VirtualClock;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.Recorder;
import org.tickwood.testkit.scenario.Playback;

@SuppressWarnings("try")
class StopsPageTest extends InEachBrowser {
  private void openHandOver(int ticksToStop, String link) throws IOException {
    try (Playback playback = Samples.handOver(ticksToStop)) {
      History history = new History(Outliner.of(playback.program()));
      try (Recorder recorder = history.record(playback.instance())) {
        IntStream.range(0, 5).forEach(tick -> playback.tick());
      }
      open(history, link);
    }
  }

  @Test
  void aStopAndTheWaitForItAreShownWithTheirClaim() throws IOException {
    openHandOver(2, "#tick=3");
    assertThat(browser.label(5)).isEqualTo("Patrol, Action, stopping");
    assertThat(browser.label(4)).isEqualTo("Flee, Action, waiting");
    assertThat(browser.text("#events"))
        .contains(
            "Patrol is stopping since tick 2",
            "Flee waits until Patrol has stopped; both claim wheels");
    assertThat(browser.text("#claims")).contains("wheels stopping Patrol waiting Flee");
    assertThat(browser.text("#rows")).endsWith("halted stopping waiting");

    browser.press(".");
    assertThat(browser.label(5)).isEqualTo("Patrol, Action, halted");
    assertThat(browser.label(4)).isEqualTo("Flee, Action, running");
    assertThat(browser.text("#events")).contains("Patrol has stopped");
    assertThat(browser.text("#claims")).contains("wheels running Flee also claimed by Patrol");
  }

  @Test
  void aStuckActionExplainsTheFailureThatItCauses() throws IOException {
    openHandOver(5, "#tick=5");

    assertThat(browser.text("#events"))
        .contains("Patrol is stuck", "Flee failed without a call, because Patrol is stuck");
  }

  @Test
  void aSleepIsShownAtTheTickBeforeIt() throws IOException {
    Instance instance = Samples.load("<Sleep msec='5000'/>").newInstance(null, new VirtualClock());
    History history = new History(Outliner.of(instance.program()));
    try (Recorder recorder = history.record(instance)) {
      new Runner(instance, Duration.ofMillis(100)).run();
    }
    open(history, "#tick=2");

    assertThat(browser.text("#events")).contains("asleep after this tick, for 4.900 s");
    assertThat(browser.text("#rows")).endsWith("halted asleep");
    assertThat(browser.text("#live")).isEqualToIgnoringCase("succeeded");
  }

  @Test
  void aTraceOfVersion1IsShownToItsEnd() throws IOException {
    open(Recorded.read(Samples.VERSION_1, new Loader(new Nodes())), "");
    assertThat(browser.text("#events")).contains("Drive halted by the host");
    assertThat(browser.text("#blackboard")).contains("done true", "mode slow the host, tick 3");

    browser.press(",");
    assertThat(browser.label(10)).isEqualTo("Drive, Action, running");
  }
}
