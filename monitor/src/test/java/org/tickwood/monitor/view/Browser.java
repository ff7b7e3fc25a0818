package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One of the machine's browsers, without a window. Each action waits for the next repaint. */
final class Browser implements AutoCloseable {
  private final RemoteWebDriver driver;
  private final Supplier<List<String>> errors;

  Browser(BrowserMake make) {
    driver = make.start();
    errors = make.errorsOf(driver);
  }

  void open(URI page) {
    leave();
    driver.get(page.toString());
    await("body[data-ready]", "");
  }

  /** Leaves the page, and gives the errors that it logged. */
  List<String> leave() {
    driver.get("about:blank");
    return errors.get();
  }

  /** Waits until an element holds a text, on this page or on one that it goes on to. */
  void await(String selector, String text) {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
    String found = null;
    while (found == null || !found.contains(text)) {
      assertThat(end - System.nanoTime())
          .withFailMessage("%s holds '%s', and not '%s'", selector, found, text)
          .isPositive();
      try {
        found =
            (String)
                driver.executeAsyncScript(
                    """
                    const [selector, done] = arguments;
                    setTimeout(() => done(document.querySelector(selector)?.textContent), 20);
                    """,
                    selector);
      } catch (WebDriverException pageHasGone) {
        found = null;
      }
    }
  }

  void press(CharSequence... keys) {
    for (CharSequence key : keys) {
      act(actions -> actions.sendKeys(key));
    }
  }

  void click(String selector) {
    act(actions -> actions.click(find(selector)));
  }

  /** Uses a button by keyboard, since a live page's notice can move it away from under a click. */
  void activate(String selector) {
    run("document.querySelector(arguments[0]).focus()", selector);
    press(Keys.ENTER);
  }

  /** Picks an option of a list. It waits for nothing, since that may load another page. */
  void choose(String selector, int index) {
    find(selector).findElements(By.tagName("option")).get(index).click();
  }

  void act(UnaryOperator<Actions> action) {
    action.apply(new Actions(driver)).perform();
    driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
  }

  /** Runs a script in the page. If it returns a promise, waits for that. */
  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Gives the page itself a size, and returns the one that it had. */
  Dimension resize(Dimension wanted) {
    int width = ((Number) run("return innerWidth")).intValue();
    int height = ((Number) run("return innerHeight")).intValue();
    Dimension window = driver.manage().window().getSize();
    driver
        .manage()
        .window()
        .setSize(
            new Dimension(
                window.width + wanted.width - width, window.height + wanted.height - height));
    return new Dimension(width, height);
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
