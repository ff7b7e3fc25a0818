package org.tickwood.monitor.view;

import com.sun.security.auth.module.UnixSystem;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.tickwood.monitor.Outside;

/** The machine's Chromium, without a window. Each action waits for the page's next repaint. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  Browser() {
    Path chromium = Outside.program("chromium", "chromium-browser", "google-chrome");
    Path chromedriver = Outside.program("chromedriver");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--window-size=1400,900");
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.toFile()).build(),
            options);
  }

  void open(URI page) {
    leave();
    driver.get(page.toString());
    await("body[data-ready]", "");
  }

  /** Leaves the page, and gives the errors that it logged. */
  List<String> leave() {
    driver.get("about:blank");
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Waits until an element holds a text. */
  void await(String selector, String text) {
    driver.executeAsyncScript(
        """
        const [selector, text, done] = arguments;
        const look = () =>
          document.querySelector(selector)?.textContent.includes(text) ? done() : setTimeout(look, 20);
        look();
        """,
        selector,
        text);
  }

  void press(CharSequence... keys) {
    for (CharSequence key : keys) {
      act(actions -> actions.sendKeys(key));
    }
  }

  void click(String selector) {
    act(actions -> actions.click(find(selector)));
  }

  void act(UnaryOperator<Actions> action) {
    action.apply(new Actions(driver)).perform();
    driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  int count(String selector) {
    return driver.findElements(By.cssSelector(selector)).size();
  }

  /** The visible text, with single blanks. */
  String text(String selector) {
    return find(selector).getText().replaceAll("\\s+", " ");
  }

  /** What a screen reader says of a node. */
  String label(int uid) {
    return find("#node-" + uid).getDomAttribute("aria-label");
  }

  @Override
  public void close() {
    driver.quit();
  }
}
