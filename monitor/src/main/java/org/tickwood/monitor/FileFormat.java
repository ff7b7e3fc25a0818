package org.tickwood.monitor;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.System.Logger.Level;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.tickwood.monitor.groot2.BtlogWriter;
import org.tickwood.monitor.recording.ChromeTrace;
import org.tickwood.monitor.recording.Destination;
import org.tickwood.monitor.recording.FileHeader;
import org.tickwood.monitor.recording.TraceReader;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.Plan;
import org.tickwood.text.AtomicFile;

/** The files that a run can be recorded in. */
enum FileFormat {
  TRACE(TraceReader.MAGIC),
  BTLOG(BtlogWriter.MAGIC),
  CHROME("[{\"ph\":");

  private final String beginning;

  FileFormat(String beginning) {
    this.beginning = beginning;
  }

  static FileFormat of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".btlog") ? BTLOG : name.endsWith(".json") ? CHROME : TRACE;
  }

  boolean timesNodes() {
    return this != TRACE;
  }

  Destination create(Path file, Plan plan, Outline outline) throws IOException {
    return create(file, 1, plan, outline);
  }

  private Destination create(Path first, int run, Plan plan, Outline outline) throws IOException {
    Path file = run == 1 ? first : numbered(first, run);
    refuseToReplaceOther(file);
    AtomicFile atomic = AtomicFile.open(file);
    try {
      OutputStream out = new BufferedOutputStream(atomic, 1 << 16);
      Destination destination = start(first, run, plan, outline, out);
      // From its header on, a recording can be opened wherever it ends.
      out.flush();
      atomic.publish();
      return destination;
    } catch (IOException | RuntimeException e) {
      atomic.close();
      throw e;
    }
  }

  /** {@code run.btlog} becomes {@code run.2.btlog}. */
  private static Path numbered(Path file, int run) {
    return file.resolveSibling(
        String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "." + run + "$0"));
  }

  private Destination start(Path first, int run, Plan plan, Outline outline, OutputStream out)
      throws IOException {
    return switch (this) {
      case TRACE -> Destination.trace(outline, out);
      case BTLOG -> btlog(first, run, new BtlogWriter(plan, out), outline, out);
      case CHROME -> {
        ChromeTrace chrome = new ChromeTrace(outline, out);
        chrome.flush();
        yield chrome.destination();
      }
    };
  }

  /** A {@code .btlog} has room for one tree, so another tree goes on in another file. */
  private Destination btlog(
      Path first, int run, BtlogWriter log, Outline outline, OutputStream out) {
    return Destination.decoded(
        outline,
        log,
        out,
        out,
        (plan, next) -> {
          if (log.isOf(plan)) {
            return btlog(first, run, log, next, out);
          }
          out.close();
          System.getLogger(FileFormat.class.getName())
              .log(Level.INFO, "The reloaded tree is recorded in {0}", numbered(first, run + 1));
          return create(first, run + 1, plan, next);
        });
  }

  /** A slip of the hand would otherwise cost a tree or a scenario. */
  private void refuseToReplaceOther(Path file) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) > 0) {
      try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
        if (!FileHeader.comesNext(in, beginning)) {
          throw new FileAlreadyExistsException(
              file.toString(), null, "it is not an earlier recording, so it is not overwritten");
        }
      }
    }
  }
}
