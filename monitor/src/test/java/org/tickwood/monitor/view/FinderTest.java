package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SUCCESS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

class FinderTest extends InEachBrowser {
  private static final int IS_DONE = 2;
  private static final int GRASP = 4;
  private static final int CARRY = 5;

  /** IsDone says no in every tick but one, and all else that is worth finding happens rarely. */
  private void openTrace(int ticks, String link) throws IOException {
    Outline outline =
        Samples.outline(
            """
            <ReactiveFallback>
              <Condition ID="IsDone"/>
              <Parallel name="work"><Script name="Grasp" code="force := 2"/><Carry load="{load}"/></Parallel>
            </ReactiveFallback>
            """);
    History history = new History(outline);
    TraceEvents events = history.events();
    for (int tick = 1; tick <= ticks; tick++) {
      events.tickStarted(tick, tick);
      answer(events, IS_DONE, tick == 30 ? SUCCESS : FAILURE);
      boolean slips = tick == 10 || tick == 11 || tick == 20 || tick == 77_777;
      answer(events, GRASP, slips ? FAILURE : RUNNING);
      events.wrote(outline.keys().indexOf("load"), 1.0, CARRY, 0);
      if (tick == 15 || tick == 45) {
        events.wrote(outline.keys().indexOf("force"), 2.0, tick == 15 ? GRASP : 0, 0);
      }
      if (tick == 25 || tick == 35) {
        events.halted(tick == 25 ? GRASP : CARRY, Observer.Cause.HOST, 0);
      }
      if (tick == 40) {
        events.tickFailed(CARRY, "dropped it");
      } else {
        events.tickEnded(RUNNING);
      }
    }
    events.ended("");
    open(history, link);
  }

  private static void answer(TraceEvents events, int node, Status status) {
    events.entered(node);
    events.returned(node, status);
  }

  private int tick() {
    return Integer.parseInt(browser.find("#chart").getDomAttribute("aria-valuenow"));
  }

  /** The ticks to which a key leads, until it leads no further. */
  private List<Integer> stops(String key) {
    List<Integer> ticks = new ArrayList<>();
    for (int from = tick(); ; from = tick()) {
      browser.press(key);
      if (tick() == from) {
        return ticks;
      }
      ticks.add(tick());
    }
  }

  @Test
  void theOneFailureInALongTraceIsOneKeyAway() throws IOException {
    openTrace(100_000, "");
    browser.press("X");

    assertThat(tick()).isEqualTo(77_777);
    assertThat(browser.text("#found")).isEqualTo("5 of 5: Grasp.");
    assertThat(browser.text("#events .line")).isEqualTo("Grasp failed");
  }

  @Test
  void inTheTreeAConditionThatGoesOnSayingNoIsPassedOver() throws IOException {
    openTrace(50, "#tick=1");

    assertThat(stops("x")).containsExactly(10, 20, 31);
    assertThat(browser.text("#found")).endsWith("None is later.");
    assertThat(stops("A")).containsExactly(20, 10);
    assertThat(stops("h")).containsExactly(25, 35);
    assertThat(stops("e")).containsExactly(40);
  }

  @Test
  void aSelectedNodeNarrowsTheSearch() throws IOException {
    openTrace(50, "#tick=1&node=" + GRASP);

    assertThat(stops("x")).containsExactly(10, 20);
    assertThat(stops("h")).containsExactly(25);
    assertThat(stops("W")).containsExactly(15);
    assertThat(stops("e")).isEmpty();
    assertThat(browser.text(".caption")).contains("There is none.", "of Grasp");

    browser.click("#node-3 .body");
    assertThat(stops("h")).containsExactly(25, 35);
  }

  @Test
  void choosingAKeySetsTheButtonsToItsWrites() throws IOException {
    openTrace(50, "#node=" + GRASP);
    browser.click("#selection .key");
    browser.click("#find-previous");
    assertThat(tick()).isEqualTo(15);
    assertThat(browser.text(".caption")).contains("1 of 1: Grasp.", "of force by Grasp");

    browser.click("#node-" + CARRY + " .body");
    browser.click("#find-next");
    assertThat(tick()).isEqualTo(45);
    assertThat(browser.text(".caption")).contains("2 of 2: the host.", "of force in the tree");
  }

  @Test
  void whatIsFoundIsUnfolded() throws IOException {
    openTrace(50, "#node=3");
    browser.press(Keys.ENTER, Keys.ESCAPE, "E");

    assertThat(browser.label(CARRY)).contains("error");
  }
}
