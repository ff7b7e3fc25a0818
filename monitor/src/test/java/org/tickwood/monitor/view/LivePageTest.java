package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.tickwood.Crowd;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.monitor.LivePage;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Recording;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.PlanNode;

/** What a served page says of a run that ends, falls silent, or outruns its reader. */
@SuppressWarnings("try")
class LivePageTest extends InEachBrowser {
  private static final String WHEN = " tick 1 \\(0.000 s\\), at \\d+:\\d+:\\d+";

  private static Outline outline() {
    return Outliner.of(Samples.load("<ScriptCondition code='x'/>"));
  }

  private static void tick(History history, long tick, Object x) {
    history.events().tickStarted(tick, tick);
    history.events().wrote(0, x, 0, 0);
    history.events().returned(1, Status.RUNNING);
    history.events().tickEnded(Status.RUNNING);
    history.heard();
  }

  private PageServer serve(History history) throws IOException {
    PageServer server = new PageServer(history, RobotProcess.address(0));
    browser.open(server.uri());
    return server;
  }

  @ParameterizedTest
  @CsvSource({
    "<AlwaysSuccess/>, succeeded, The tree succeeded in",
    "<AlwaysFailure/>, failed, The tree failed in",
    "<Sleep msec='9000'/>, ended, The recording ended after"
  })
  void theEndOfARunIsToldWithItsTimeThoughTheServerGoesAtOnce(String xml, String word, String words)
      throws IOException {
    Instance instance = Samples.load(xml).newInstance();
    try (LivePage page = Monitor.view(instance)) {
      browser.open(page.uri());
      instance.tick();
      browser.await("#extent", "of 1");
    }

    browser.await("#live", word);
    assertThat(browser.text("#notice")).containsPattern(words + WHEN);
  }

  @Test
  void anErrorIsToldWithItsCause() throws IOException {
    Instance instance = Samples.load("<Script code='a := missing'/>").newInstance();
    try (LivePage page = Monitor.view(instance)) {
      assertThatThrownBy(instance::tick).isInstanceOf(TickException.class);
      page.recording().close();
      browser.open(page.uri());

      assertThat(browser.text("#notice")).containsPattern("threw an error in" + WHEN + ".*missing");
    }
  }

  @Test
  void aHaltShowsWithoutAFurtherTickAndJoinsTheNextIfOneComes() throws IOException {
    Instance instance = Samples.door(() -> true);
    try (LivePage page = Monitor.view(instance)) {
      browser.open(page.uri());
      instance.tick();
      instance.halt();
      browser.await("#live", "halted");
      assertThat(browser.text("#notice")).containsPattern("The tree was halted after" + WHEN);
      assertThat(browser.label(6)).isEqualTo("Walk, Action, halted");

      instance.tick();
      browser.await("#extent", "of 2");
      assertThat(browser.label(6)).isEqualTo("Walk, Action, running");
      assertThat(browser.text("#events")).contains("Walk halted by the host");
      browser.press(",");
      assertThat(browser.find("#chart").getDomAttribute("aria-valuenow")).isEqualTo("1");
    }
  }

  @Test
  void aTreeThatIsNoLongerTickedIsNotLiveEvenForAPageThatOpensLater() throws IOException {
    Instance instance = Samples.door(() -> true);
    try (LivePage page = Monitor.view(instance)) {
      instance.tick();
      browser.open(page.uri());
      browser.await("#live", "no data for");
      browser.open(page.uri());
      assertThat(browser.text("#live")).matches("no data for \\d+ s");

      instance.tick();
      browser.await("#live", "live");
    }
  }

  @Test
  void aSleeperIsAliveUntilItsAlarmHasPassedUnheeded() throws IOException {
    Instance late = Samples.load("<Sleep msec='500'/>").newInstance();
    Instance sound = Samples.load("<Sleep msec='600000'/>").newInstance();
    try (LivePage latePage = Monitor.view(late);
        LivePage soundPage = Monitor.view(sound)) {
      Crowd crowd = new Crowd();
      crowd.add(late);
      crowd.add(sound);
      IntStream.range(0, 3).forEach(frame -> crowd.tick());

      browser.open(latePage.uri());
      browser.await("#notice", "A timer should have woken the tree");
      browser.open(soundPage.uri());
      browser.await("#live", "asleep");
      crowd.remove(sound);
      browser.await("#live", "no data for");
    }
  }

  @Test
  void aSleeperThatHangsInItsNextTickIsNotTakenToSleepOn() throws IOException {
    Instance instance = Samples.load("<Sleep msec='600000'/>").newInstance();
    Crowd crowd = new Crowd();
    crowd.add(instance);
    try (LivePage page = Monitor.view(instance)) {
      IntStream.range(0, 3).forEach(frame -> crowd.tick());
      browser.open(page.uri());
      browser.await("#live", "asleep");
      List<String> whileHanging = new ArrayList<>();
      instance.observe(
          new Observer() {
            @Override
            public void entered(PlanNode node) {
              browser.await("#live", "no data for");
              whileHanging.add(browser.text("#notice"));
            }
          });
      crowd.tick();

      assertThat(whileHanging).singleElement().asString().contains("last sign of life");
    }
  }

  @Test
  void playingCatchesUpWithATreeThatTicksFasterThanThePlayer() throws Exception {
    Instance instance = Samples.door(() -> true);
    ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
    try (LivePage page = Monitor.view(instance)) {
      IntStream.range(0, 10).forEach(tick -> instance.tick());
      browser.open(page.uri());
      browser.await("#extent", "of 10");
      browser.press(Keys.HOME);
      var unused = ticker.scheduleWithFixedDelay(instance::tick, 0, 20, TimeUnit.MILLISECONDS);
      try {
        browser.await("#live", "paused");
        browser.press("p");
        browser.await("#live", "live");
      } finally {
        ticker.shutdown();
        assertThat(ticker.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
      }
    }
  }

  @Test
  void aNewRunShowsItsOwnValuesThoughItIsAtTheSameTick() throws IOException {
    History first = new History(outline());
    tick(first, 1, "old");
    try (PageServer server = serve(first)) {
      first.events().ended("");
      History second = first.followedBy(outline());
      tick(second, 1, "new");
      server.show(second);

      browser.await("#blackboard", "new");
      assertThat(browser.text("#runs")).isEqualTo("Run 1 Run 2");
    }
  }

  @Test
  void aPausedTickStaysWhenItLeavesTheBuffer() throws IOException {
    History history = new History(outline(), 1600);
    tick(history, 1, "kept");
    tick(history, 2, "next");
    try (PageServer server = serve(history)) {
      browser.press(Keys.HOME);
      // The page gets no answer meanwhile, as if its laptop had been shut.
      synchronized (history) {
        IntStream.rangeClosed(3, 1000).forEach(tick -> tick(history, tick, "later"));
      }
      browser.await("#notice", "You are reading ticks 1 to 2");
      assertThat(browser.text("#blackboard")).contains("x kept");

      browser.press(Keys.END);
      browser.await("#extent", "of 1,000");
      assertThat(browser.text("#notice")).contains("Not in this view").doesNotContain("reading");
    }
  }

  @Test
  void aReloadedTreeIsANewRunAndTheEarlierOneStaysReadableAlsoInAFile() throws IOException {
    Instance instance = Samples.writing("kept").newInstance();
    Path file = folder.resolve("run.twtrace");
    try (LivePage page = Monitor.view(instance);
        Recording trace = Monitor.record(instance, file)) {
      browser.open(page.uri());
      instance.tick();
      instance.reload(Samples.edited());
      instance.tick();
      readBothRuns();
    }
    open(Recorded.read(file, new Loader(new Nodes())), "");
    readBothRuns();
  }

  private void readBothRuns() {
    browser.await("#blackboard", "added");
    assertThat(browser.label(5)).isEqualTo("Sleep, Action, running");

    browser.choose("#runs", 0);
    browser.await("#notice", "The tree was reloaded or restored after tick 1");
    assertThat(browser.label(3)).isEqualTo("Sleep, Action, halted");
    assertThat(browser.text("#blackboard")).doesNotContain("added");

    browser.find("#newest").click();
    browser.await("#blackboard", "added");
  }

  @Test
  void anEditedTreeReplacesThePageAndAnErrorLeavesIt() throws IOException {
    try (PageServer server = serve(History.withoutTicks(outline()))) {
      server.notice("tree.xml:1: <b> is never closed");
      browser.await("#notice", "<b> is never closed");
      assertThat(browser.label(1)).startsWith("ScriptCondition");

      server.replace(History.withoutTicks(Outliner.of(Samples.load("<AlwaysFailure/>"))));
      browser.await("#node-1", "AlwaysFailure");
      assertThat(browser.find("#runs").isDisplayed()).isFalse();
    }
  }
}
