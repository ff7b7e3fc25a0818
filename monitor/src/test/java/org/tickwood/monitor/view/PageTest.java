package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.monitor.LivePage;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.Recorder;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.testkit.scenario.Playback;
import org.tickwood.xml.format.Entities;

class PageTest extends InEachBrowser {
  private History survey(String file) throws IOException {
    Samples.runSurvey(instance -> Monitor.record(instance, folder.resolve(file)));
    return Recorded.read(folder.resolve(file), new Loader(new Nodes()));
  }

  @Test
  void theTimelineStepsBothWaysAndExplainsEachTick() throws IOException {
    open(survey("run.twtrace"), "");
    assertThat(browser.label(2)).isEqualTo("BatteryOk, Condition, success, safety, 5 evaluated");
    assertThat(browser.label(3)).endsWith("invariant, 2 evaluated, 2 skipped");

    browser.press(",");
    assertThat(browser.label(10)).isEqualTo("Drive, Action, halted");
    assertThat(browser.text("#events")).contains("Drive pre-empted by guarded");
    assertThat(browser.text("#blackboard")).contains("mode slow the host, tick 3");

    browser.press(Keys.HOME);
    assertThat(browser.text("#blackboard"))
        .contains("target 4.5 sense, tick 1")
        .doesNotContain("mode");
    assertThat(browser.text("#snapshots"))
        .contains("camera 1.5 4.0 lidar 1.5 5.0 Approach 1.5 – committed, by mean 4.5");

    browser.press(".");
    assertThat(browser.text("#visits"))
        .contains("Calibrated invariant, already true")
        .doesNotContain("Script");
    assertThat(browser.text("#snapshots")).contains("camera 4.5 4.0");

    browser.press(">");
    assertThat(browser.find("#chart").getDomAttribute("aria-valuenow")).isEqualTo("4");
  }

  @Test
  void aSafetyConditionListsWhatItGuards() throws IOException {
    open(survey("run.twtrace"), "");
    browser.click("#node-2 .body");

    assertThat(browser.text("#selection"))
        .contains("Guards camera, lidar, Script, Drive", "Watches in every run");
  }

  @Test
  void everyStatusHasAShapeOfItsOwn() throws IOException {
    open(survey("run.twtrace"), "#tick=4");
    List<String> shapes = new ArrayList<>(List.of(shapeOf(2), shapeOf(10)));
    browser.press(".");
    shapes.addAll(List.of(shapeOf(2), shapeOf(10)));

    assertThat(shapes).doesNotHaveDuplicates().doesNotContain("");
  }

  private String shapeOf(int uid) {
    return browser.find("#node-" + uid + " .status path").getDomAttribute("d");
  }

  @Test
  void aConflictIsDrawnBetweenItsEndsAndItsFindingSitsOnTheParallel() throws IOException {
    open(
        "<Parallel><Script code='x := 1'/><ScriptCondition code='x > 0'/><ScriptCondition code='x >"
            + " 1'/></Parallel>");

    assertThat(browser.text(".hub.conflict")).contains("{x}");
    assertThat(browser.count(".hub .writes")).isOne();
    assertThat(browser.count(".hub .reads")).isEqualTo(2);
    Rectangle writer = browser.find("#node-2 .body").getRect();
    // Firefox counts the strokes' widths too.
    assertThat(browser.find(".hub .writes").getRect().x - writer.x - writer.width).isBetween(-5, 3);
    browser.click("#node-1 .badge");
    assertThat(browser.text("#selection")).contains("parallel-read-write");
  }

  @Test
  void theKeyboardWalksFoldsSearchesZoomsAndSwitchesTheTheme() throws IOException {
    open(survey("run.twtrace"), "");
    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.DOWN, Keys.DOWN);
    assertThat(browser.find("#diagram").getDomAttribute("aria-activedescendant"))
        .isEqualTo("node-4");

    browser.press(Keys.ENTER);
    assertThat(browser.count(".card")).isEqualTo(4);
    browser.press("/", "drive", Keys.ENTER);
    assertThat(browser.text("#matches")).isEqualTo("1 of 1");
    assertThat(browser.label(10)).startsWith("Drive");

    int width = browser.find("#node-10").getRect().width;
    String light = browser.find("body").getCssValue("background-color");
    browser.press(Keys.ESCAPE, "-", "t");
    assertThat(browser.find("#node-10").getRect().width).isLessThan(width);
    assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(light);
  }

  @Test
  void draggingPans() throws IOException {
    open("<Sequence><AlwaysSuccess/></Sequence>");
    int x = browser.find("#node-1").getRect().x;
    browser.act(actions -> actions.dragAndDropBy(browser.find("#node-1"), 50, 0));

    assertThat(browser.find("#node-1").getRect().x - x).isBetween(49, 51);
  }

  @Test
  void namesAndValuesStayText() throws IOException {
    String markup = "</script><img src=x onerror=alert(1)><!-- @trace@ $1";
    Instance instance =
        Samples.load("<AlwaysSuccess name=\"" + Entities.escape(markup) + "\"/>").newInstance();
    History history = new History(Outliner.of(instance.program()));
    Recorder recording = history.record(instance);
    instance.set(markup, markup);
    instance.set("exact", Long.MAX_VALUE);
    instance.tick();
    recording.close();
    open(history, "#node=1");

    assertThat(browser.text("#selection h2")).isEqualTo(markup);
    assertThat(browser.text("#blackboard")).contains(markup + " " + markup, "9223372036854775807");
    assertThat(browser.count("img")).isZero();
  }

  @Test
  void aLargeTreeOpensFoldedAndOnlyWhatIsInSightIsDrawn() throws IOException {
    String branch = "<Sequence>" + "<AlwaysSuccess/>".repeat(100) + "</Sequence>";
    open("<Sequence>" + branch.repeat(20) + "<AlwaysFailure/></Sequence>");
    assertThat(browser.count(".card")).isEqualTo(22);

    browser.press("u");
    assertThat(browser.count("#bars path")).isPositive();
    browser.press("/", "failure", Keys.ENTER);
    assertThat(browser.label(2022)).startsWith("AlwaysFailure");
    assertThat(browser.count(".card")).isLessThan(60);
  }

  @Test
  void seekingInALongTraceGivesTheSameStateFromEitherSideAndGapsAreDeclared() throws IOException {
    History history = new History(Outliner.of(Samples.load("<ScriptCondition code='x'/>")));
    TraceEvents events = history.events();
    for (long tick = 1; tick <= 20_000; tick++) {
      if (tick == 19_000) {
        events.dropped(500);
        tick += 500;
      }
      events.tickStarted(tick, tick);
      events.entered(1);
      events.wrote(0, tick, 0, 0);
      events.returned(1, Status.SUCCESS);
      events.tickEnded(Status.SUCCESS);
    }
    events.ended("The trace is cut off.");
    open(history, "#tick=12345");

    assertThat(browser.text("#notice")).contains("cut off", "500 ticks");
    assertThat(browser.label(1)).contains("12,345 evaluated");
    browser.press(Keys.END, ",");
    assertThat(browser.text("#blackboard")).contains("x 19999 the host, tick 19,999");
    browser.click("#tick");
    browser.act(
        actions ->
            actions
                .keyDown(Keys.CONTROL)
                .sendKeys("a")
                .keyUp(Keys.CONTROL)
                .sendKeys("12345", Keys.ENTER));
    assertThat(browser.label(1)).contains("12,345 evaluated");
  }

  @Test
  void aBtlogShowsItsChanges() throws IOException {
    open(survey("run.btlog"), "");

    assertThat(browser.text("#unit")).isEqualTo("step");
    assertThat(browser.label(10)).isEqualTo("Drive, Action, running");
  }

  @Test
  void aLivePageFollowsPausesAndTellsHowTheRunEnded() throws IOException {
    try (Playback playback = Samples.survey();
        LivePage page = Monitor.view(playback.instance())) {
      browser.open(page.uri());
      assertThat(browser.label(10)).isEqualTo("Drive, Action, idle");
      playback.tick();
      browser.await("#extent", "of 1");
      assertThat(browser.label(10)).isEqualTo("Drive, Action, running");

      browser.press("p");
      IntStream.range(0, 3).forEach(tick -> playback.tick());
      browser.await("#extent", "of 4");
      assertThat(browser.label(10)).isEqualTo("Drive, Action, running");
      browser.press(Keys.END);
      assertThat(browser.label(10)).isEqualTo("Drive, Action, halted");
      assertThat(browser.text("#live")).isEqualToIgnoringCase("live");
    }
    browser.await("#notice", "The tree failed in tick 4");
  }
}
