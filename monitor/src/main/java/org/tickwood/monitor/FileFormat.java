package org.tickwood.monitor;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
    refuseToReplaceOther(file);
    AtomicFile atomic = AtomicFile.open(file);
    try {
      OutputStream out = new BufferedOutputStream(atomic, 1 << 16);
      Destination destination = start(plan, outline, out);
      // From its header on, a recording can be opened wherever it ends.
      out.flush();
      atomic.publish();
      return destination;
    } catch (IOException | RuntimeException e) {
      atomic.close();
      throw e;
    }
  }

  private Destination start(Plan plan, Outline outline, OutputStream out) throws IOException {
    return switch (this) {
      case TRACE -> Destination.trace(outline, out);
      case BTLOG -> Destination.decoded(outline, new BtlogWriter(plan, out), out, out);
      case CHROME -> {
        ChromeTrace chrome = new ChromeTrace(outline, out);
        chrome.flush();
        yield Destination.decoded(outline, chrome, chrome, chrome);
      }
    };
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
