package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.text.AtomicFile;

/** Runs a class's tests in each browser. A test fails if its page logs an error. */
@ParameterizedClass(name = "{0}")
@MethodSource("org.tickwood.monitor.view.BrowserMake#wanted")
abstract class InEachBrowser {
  @Parameter BrowserMake make;
  @TempDir Path folder;
  Browser browser;

  /** Starting a browser takes seconds, so all classes share one of each make. */
  @RegisterExtension
  final BeforeEachCallback borrowBrowser =
      context ->
          browser =
              context
                  .getRoot()
                  .getStore(ExtensionContext.Namespace.GLOBAL)
                  .getOrComputeIfAbsent(make, Browser::new, Browser.class);

  /** Chromium also logs each request to a server that has gone. */
  @RegisterExtension
  final AfterEachCallback thePageLoggedNoError =
      context -> {
        if (browser != null) {
          assertThat(browser.leave()).noneMatch(line -> !line.contains("/trace?after="));
        }
      };

  /** Exports a page, and opens the file with a link such as {@code #tick=4}. */
  void open(History history, String link) throws IOException {
    Path page = folder.resolve("page.html");
    AtomicFile.write(page, out -> Page.write(history, out));
    browser.open(URI.create(page.toUri() + link));
  }

  /** Opens the page of a tree that has not run. */
  void open(String xml) throws IOException {
    open(History.withoutTicks(Outliner.of(Samples.load(xml))), "");
  }
}
