package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.monitor.view.RobotProcess.Server.GROOT2;
import static org.tickwood.monitor.view.RobotProcess.Server.PAGE;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.Keys;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.monitor.Outside;

/** The page, while a robot in another process comes and goes. */
@Timeout(180)
@SuppressWarnings("try")
class RestartsTest extends InEachBrowser {
  private static final AtomicInteger PORTS = new AtomicInteger(3000);

  private final int port = PORTS.addAndGet(2);

  @BeforeEach
  void requireIsolation() throws IOException {
    Outside.requireIsolation();
  }

  @Test
  void aGroot2ServerIsAwaitedAndFollowedThroughRestartsToItsEnd() throws Exception {
    try (Robot robot = new Robot(RobotProcess.address(port), new Loader(new Nodes()));
        PageServer page = new PageServer(robot.history(), RobotProcess.address(0))) {
      Thread follower = new Thread(() -> robot.follow(page, tree -> tree, line -> {}));
      follower.start();
      try {
        browser.open(page.uri());
        browser.await("#notice", "Waiting for localhost:" + port);
        assertThat(browser.text("#live")).isEqualTo("waiting");
        comeAndGo();
      } finally {
        while (follower.isAlive()) {
          follower.interrupt();
          follower.join(1000);
        }
      }
    }
  }

  private void comeAndGo() throws Exception {
    try (RobotProcess first = new RobotProcess(GROOT2, port, 111)) {
      browser.await("#blackboard", "111");
      browser.await("#live", "live");
    }
    browser.await("#live", "no data for");
    try (RobotProcess second = new RobotProcess(GROOT2, port, 222)) {
      browser.await("#blackboard", "222");
      browser.await("#live", "live");
      browser.press("p");
    }
    try (RobotProcess third = new RobotProcess(GROOT2, port, 333)) {
      browser.await("#notice", "A later run has begun");
      assertThat(browser.text("#blackboard")).contains("value 222");
      browser.click("#newest");
      browser.await("#blackboard", "333");
      third.finish();
    }
    browser.await("#notice", "The tree succeeded in step");
    assertThat(browser.label(1)).isEqualTo("Sequence, Control, success");

    browser.choose("#runs", 0);
    browser.await("#blackboard", "111");
    assertThat(browser.text("#notice"))
        .contains("may have finished")
        .doesNotContain("still running");
  }

  @Test
  void aRobotsOwnPageTellsSleepFromSuspensionAndDeathAndKeepsTheEarlierRun() throws Exception {
    try (RobotProcess first = new RobotProcess(PAGE, port, 111)) {
      browser.open(URI.create("http://127.0.0.1:" + port));
      browser.await("#live", "asleep");
      first.signal("STOP");
      browser.await("#live", "no data for");
      assertThat(browser.count("body.stale")).isOne();
      first.signal("CONT");
      browser.await("#live", "asleep");
      browser.press(Keys.HOME);
    }
    browser.await("#notice", "The connection is lost");
    assertThat(browser.text("#notice"))
        .containsPattern("sign of life was at \\d+:\\d+:\\d+.*after tick");

    try (RobotProcess second = new RobotProcess(PAGE, port, 222)) {
      browser.await("#notice", "A later run has begun");
      assertThat(browser.text("#blackboard")).contains("value 111");
      browser.click("#newest");
      browser.await("#blackboard", "222");
      second.finish();
    }
    browser.await("#live", "succeeded");
  }
}
