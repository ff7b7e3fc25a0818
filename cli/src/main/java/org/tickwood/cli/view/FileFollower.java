package org.tickwood.cli.view;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tickwood.cli.Failures;
import org.tickwood.cli.FileWatch;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.view.PageServer;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Severity;
import org.tickwood.text.FindingText;
import org.tickwood.workspace.Settings;

/** Keeps a page in step with the files that it shows. */
final class FileFollower {
  /** Reads the files anew. */
  interface Reader {
    History read() throws IOException;
  }

  private static final String KEPT =
      "The saved file does not load, so this is still the earlier tree.\n";

  private final Path tree;
  private final Settings settings;
  private final Reader reader;
  private final FileWatch watch;

  FileFollower(Path tree, Optional<Path> scenario, Settings settings, Reader reader) {
    this.tree = tree;
    this.settings = settings;
    this.reader = reader;
    this.watch = new FileWatch(tree, scenario.stream().toList(), settings);
  }

  /** Returns when the thread is interrupted. */
  void follow(PageServer page, PrintWriter err) {
    try {
      while (true) {
        watch.awaitChange();
        String problem = update(page);
        page.notice(problem.isEmpty() ? "" : KEPT + problem.strip());
        err.print(problem);
        err.flush();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Gives what kept the page as it was, if anything. */
  private String update(PageServer page) {
    try {
      // A tree with a broken include could be drawn, but with a part of it missing.
      List<Finding> unreadable =
          settings.read(tree).findings().stream()
              .filter(finding -> finding.grade() == Grade.FATAL)
              .toList();
      if (unreadable.isEmpty()) {
        page.replace(reader.read());
      }
      return unreadable.stream()
          .map(finding -> FindingText.render(finding, Severity.ERROR, false))
          .collect(Collectors.joining());
    } catch (IOException | RuntimeException e) {
      return Failures.message(e);
    }
  }
}
