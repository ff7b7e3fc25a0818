package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.tickwood.Instance;
import org.tickwood.monitor.LivePage;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.Recorder;
import org.tickwood.testkit.scenario.Playback;

class AddressTest extends InEachBrowser {
  @SuppressWarnings("try")
  private void openSurvey(String link) throws IOException {
    try (Playback playback = Samples.survey()) {
      History history = new History(Outliner.of(playback.program()));
      try (Recorder recorder = history.record(playback.instance())) {
        for (int tick = 0; tick < 5; tick++) {
          playback.tick();
        }
      }
      open(history, link);
    }
  }

  private String hash() {
    return (String) browser.run("return location.hash");
  }

  /** The tick, then the selected node and key. */
  private String shown() {
    return (String)
        browser.run(
            """
            const chosen = [...document.querySelectorAll("#pinned > :not([hidden]) h2")];
            const tick = document.querySelector("#chart").getAttribute("aria-valuenow");
            return [tick, ...chosen.map((each) => each.textContent)].join(" ");
            """);
  }

  private void navigate(String script) {
    browser.run(
        "const painted = (done) => requestAnimationFrame(() => setTimeout(done));"
            + "const arrived = new Promise((done) => addEventListener('popstate', done));"
            + script
            + "; return arrived.then(() => new Promise(painted));");
  }

  @Test
  void theAddressFollowsTheTickTheNodeAndTheKeyAndLeadsBackToThem() throws IOException {
    openSurvey("");
    assertThat(hash()).isEmpty();
    browser.press(",");
    browser.click("#node-10 .body");
    browser.click("#selection .key");
    assertThat(hash()).isEqualTo("#tick=4&node=10&key=target");

    openSurvey(hash());
    assertThat(shown()).isEqualTo("4 Drive target");
  }

  @Test
  void anAddressThatIsPastedIntoAnOpenTabLeadsThere() throws IOException {
    openSurvey("#node=4");
    browser.press(Keys.ENTER);
    navigate("location.hash = 'tick=2&node=10'");

    assertThat(shown()).isEqualTo("2 Drive");
    assertThat(browser.label(10)).startsWith("Drive");
  }

  @Test
  void backAndForwardGoFromJumpToJumpAndASeriesOfStepsIsOneOfThem() throws IOException {
    openSurvey("");
    browser.press(Keys.HOME, ".", ".");
    browser.click("#node-2 .body");

    navigate("history.back()");
    assertThat(shown()).isEqualTo("3");
    navigate("history.back()");
    assertThat(shown()).isEqualTo("1");
    navigate("history.back()");
    assertThat(shown()).isEqualTo("5");
    navigate("history.go(3)");
    assertThat(shown()).isEqualTo("3 BatteryOk");
  }

  @Test
  void theLastOfASeriesOfStepsReachesTheAddress() throws IOException {
    openSurvey("#tick=1");
    browser.press(".", ".", ".");

    browser.run(
        """
        const look = (done) => (location.hash === "#tick=4" ? done() : setTimeout(look, 20, done));
        return new Promise(look);
        """);
    navigate("history.back()");
    assertThat(shown()).isEqualTo("1");
  }

  @Test
  void whatIsNotInTheTraceIsTakenOutOfTheAddress() throws IOException {
    openSurvey("#other=kept&tick=99&node=1.5&key=%3Cimg%3E");

    assertThat(shown()).isEqualTo("5");
    assertThat(hash()).isEqualTo("#other=kept&tick=5");
  }

  @Test
  void aLivePageHasNoTickInItsAddressUntilItIsPaused() throws IOException {
    Instance instance = Samples.door(() -> true);
    try (LivePage page = Monitor.view(instance)) {
      instance.tick();
      browser.open(page.uri());
      instance.tick();
      browser.await("#extent", "of 2");
      assertThat(hash()).isEmpty();

      browser.press(",");
      assertThat(hash()).isEqualTo("#tick=1");
      navigate("history.back()");
      instance.tick();
      browser.await("#extent", "of 3");
      assertThat(shown()).isEqualTo("3");
    }
  }
}
