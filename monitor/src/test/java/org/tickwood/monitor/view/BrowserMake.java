package org.tickwood.monitor.view;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.tickwood.monitor.Outside;

/** The browsers that the page is tested in. Neither can look up a name, so neither calls home. */
enum BrowserMake {
  CHROMIUM {
    @Override
    RemoteWebDriver start() {
      ChromeOptions options =
          new ChromeOptions()
              .setBinary(Outside.program("chromium", "chromium-browser", "google-chrome").toFile())
              .addArguments(
                  "--headless",
                  "--disable-gpu",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
                  "--window-size=1400,900");
      if (new UnixSystem().getUid() == 0) {
        options.addArguments("--no-sandbox");
      }
      File driver = Outside.program("chromedriver").toFile();
      return new ChromeDriver(
          new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    @Override
    Supplier<List<String>> errorsOf(RemoteWebDriver driver) {
      return () ->
          driver.manage().logs().get("browser").getAll().stream()
              .map(LogEntry::getMessage)
              .toList();
    }
  },

  FIREFOX {
    @Override
    RemoteWebDriver start() {
      FirefoxOptions options =
          new FirefoxOptions()
              .setBinary(Outside.program("firefox-esr", "firefox"))
              .addArguments("--headless", "--width=1400", "--height=900")
              .addPreference("network.dns.disabled", true)
              // Otherwise each page that is opened starts a process.
              .addPreference("dom.ipc.keepProcessesAlive.file", 1)
              .enableBiDi();
      File driver = Outside.program("geckodriver").toFile();
      return new FirefoxDriver(
          new GeckoDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    @Override
    Supplier<List<String>> errorsOf(RemoteWebDriver driver) {
      BlockingQueue<String> logged = new LinkedBlockingQueue<>();
      new LogInspector(driver).onJavaScriptException(entry -> logged.add(entry.getText()));
      return () -> {
        List<String> errors = new ArrayList<>();
        logged.drainTo(errors);
        return errors;
      };
    }
  };

  /** All, unless {@code -Dbrowser=firefox} or {@code -Dbrowser=chromium} picks one. */
  static Stream<BrowserMake> wanted() {
    String only = System.getProperty("browser");
    return only == null ? Stream.of(values()) : Stream.of(valueOf(only.toUpperCase(Locale.ROOT)));
  }

  abstract RemoteWebDriver start();

  /** Gives the errors that pages have logged since it was last asked. */
  abstract Supplier<List<String>> errorsOf(RemoteWebDriver driver);
}
