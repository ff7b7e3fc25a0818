package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.tickwood.model.Status;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.trace.Outline;

/** Addresses, counterexamples and searches on a page whose runs go on and follow one another. */
class RunsPageTest extends InEachBrowser {
  private static final String UNWATCHED =
      """
      <Sequence>
        <Script code="x := 1"/>
        <ScriptCondition name="Clear" code="x" _kind="safety"/>
        <Sleep name="%s" msec="3600000"/>
      </Sequence>
      """;
  private static final int DRIVE = 4;

  private final Outline outline = Samples.outline(UNWATCHED.formatted("Drive"));
  private History run = new History(outline);

  /** Writes a value such as {@code old2} in each tick. */
  private void tick(String value, int first, int last, Status answer) {
    for (int tick = first; tick <= last; tick++) {
      run.events().tickStarted(tick, tick);
      run.events().wrote(0, value + tick, 0, 0);
      run.events().returned(DRIVE, answer);
      run.events().tickEnded(Status.RUNNING);
      run.heard();
    }
  }

  private PageServer serveThreeTicks() throws IOException {
    tick("old", 1, 3, Status.RUNNING);
    PageServer server = new PageServer(run, RobotProcess.address(0));
    browser.open(server.uri());
    return server;
  }

  private void restart(PageServer server, Outline next) {
    run.events().ended("");
    run = run.followedBy(next);
    tick("new", 1, 3, Status.RUNNING);
    server.show(run);
  }

  private URI address() {
    return URI.create((String) browser.run("return location.href"));
  }

  @Test
  void aCopiedAddressLeadsToItsOwnRunAfterARestart() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      browser.press(",");
      URI copied = address();
      restart(server, outline);
      browser.open(copied);

      assertThat(browser.text("#blackboard")).contains("old2");
    }
  }

  @Test
  void anAddressWhoseRunHasGoneSaysSoAndTakesNoTickOfAnother() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      browser.open(server.uri().resolve("/?run=abc.1#tick=2"));

      assertThat(browser.text("#notice")).contains("no longer kept");
      assertThat(browser.text("#blackboard")).contains("old3");
      assertThat(address()).isEqualTo(server.uri());
    }
  }

  @Test
  void backAndForwardGoFromRunToRun() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      browser.press(Keys.HOME);
      restart(server, outline);
      browser.await("#notice", "A later run has begun");
      browser.activate("#newest");
      browser.await("#blackboard", "new3");
      browser.press(",");

      browser.run("history.go(-2)");
      browser.await("#blackboard", "old1");
      browser.run("history.go(2)");
      browser.await("#blackboard", "new2");
    }
  }

  @Test
  void backLeadsToTheTickOfAnotherTree() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      browser.press(Keys.HOME);
      restart(server, Samples.outline(UNWATCHED.formatted("Fly")));
      browser.await("#notice", "A later run has begun");
      browser.find("#newest").click();
      browser.await("#blackboard", "new3");

      browser.run("history.back()");
      browser.await("#blackboard", "old1");
      assertThat(browser.label(DRIVE)).startsWith("Drive");
    }
  }

  @Test
  void aPageThatFollowedGoesOnToTheRunThatBeganDuringACounterexample() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      browser.activate("#findings button.play");
      restart(server, outline);
      browser.await("#notice", "A later run has begun");
      assertThat(browser.text("#notice")).doesNotContain("this is an earlier one");
      assertThat(browser.text("#back")).doesNotContain("live");

      browser.activate("#back");
      browser.await("#blackboard", "new3");
    }
  }

  @Test
  void aPausedPageComesBackToItsTickThoughARunBeganDuringACounterexample() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      browser.press(",");
      browser.activate("#findings button.play");
      restart(server, outline);
      browser.await("#notice", "A later run has begun");
      browser.activate("#back");
      server.notice("polled again");
      browser.await("#notice", "polled again");

      assertThat(browser.text("#blackboard")).contains("old2");
    }
  }

  @Test
  void anEditEndsACounterexampleAndAPageSaysWhenItFollowsNoMoreEdits() throws IOException {
    try (PageServer server =
        new PageServer(History.withoutTicks(outline), RobotProcess.address(0))) {
      browser.open(server.uri());
      browser.activate("#findings button.play");
      server.replace(History.withoutTicks(Samples.outline(UNWATCHED.formatted("Fly"))));
      browser.await("#node-" + DRIVE, "Fly");

      assertThat(browser.find("#proof").isDisplayed()).isFalse();
    }
    browser.await("#notice", "a change to the file will not show");
  }

  @Test
  void aSearchSaysNoMoreThanItKnows() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      tick("old", 4, 4, Status.FAILURE);
      tick("old", 5, 5, Status.RUNNING);
      browser.await("#extent", "of 5");
      browser.press("X", "x");
      assertThat(browser.text("#found")).isEqualTo("1 of 1: Drive. None is later.");
      tick("old", 6, 6, Status.FAILURE);
      browser.await("#found", "1 of 2");
      assertThat(browser.text("#found")).isEqualTo("1 of 2: Drive.");

      browser.press(Keys.END);
      restart(server, outline);
      browser.await("#blackboard", "new3");
      browser.press("X");
      assertThat(browser.text("#found")).isEqualTo("There is none in this run.");
    }
  }

  @Test
  void aRunWithoutValuesDoesNotDenyAWrite() throws IOException {
    open(History.withoutTicks(outline), "#proof=1&key=x");
    browser.press("W");

    assertThat(browser.text("#chosenKey")).contains("Value not recorded");
    assertThat(browser.text("#found")).isEqualTo("None is recorded.");
  }

  @Test
  @SuppressWarnings("try")
  void thePanelCatchesUpAfterAPressAndIsNotFrozenByTheBrowsersMenu() throws IOException {
    try (PageServer server = serveThreeTicks()) {
      browser.act(actions -> actions.clickAndHold(browser.find("#blackboard td code")));
      tick("old", 4, 4, Status.RUNNING);
      browser.await("#extent", "of 4");
      browser.act(Actions::release);
      browser.await("#blackboard", "old4");

      // A browser without a window opens no menu, so these stand for a right click.
      browser.run(
          """
          for (const type of ["pointerdown", "contextmenu"]) {
            document.querySelector("#panel").dispatchEvent(new Event(type, { bubbles: true }));
          }
          """);
      tick("old", 5, 5, Status.RUNNING);
      browser.await("#blackboard", "old5");
    }
  }

  @Test
  void aTypedTickThatTheRunLacksGivesWayToTheOneThatIsShown() throws IOException {
    tick("old", 1, 3, Status.RUNNING);
    run.events().ended("");
    open(run, "#tick=1");
    browser.find("#tick").sendKeys("99", Keys.ENTER);
    browser.await("#blackboard", "old3");

    assertThat(browser.find("#tick").getDomProperty("value")).isEqualTo("3");
  }
}
