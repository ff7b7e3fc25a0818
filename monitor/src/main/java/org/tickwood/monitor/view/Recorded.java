package org.tickwood.monitor.view;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.tickwood.Loader;
import org.tickwood.monitor.groot2.BtlogReader;
import org.tickwood.monitor.groot2.BtlogWriter;
import org.tickwood.monitor.recording.FileHeader;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.TraceReader;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceSource;

/** Reads recordings back. */
public final class Recorded {
  private Recorded() {}

  /**
   * Whether a file begins as a Tickwood trace or a {@code .btlog} does. A pipe is not looked at.
   */
  public static boolean isRecording(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      return FileHeader.comesNext(in, TraceReader.MAGIC)
          || FileHeader.comesNext(in, BtlogWriter.MAGIC);
    }
  }

  /**
   * A Tickwood trace or a {@code .btlog}, whatever its name. Of a long one, the end is kept. The
   * result is its last run, which knows the earlier ones.
   *
   * @param loader knows models that a {@code .btlog} lacks
   * @throws IOException with the file's name and the reason
   */
  public static History read(Path file, Loader loader) throws IOException {
    return read(file, loader, outline -> outline);
  }

  /** The same, with an outline to which more has been added. */
  public static History read(Path file, Loader loader, UnaryOperator<Outline> addition)
      throws IOException {
    // The stream that Files gives seeks when it is buffered, which a pipe refuses.
    try (InputStream in = new BufferedInputStream(new FileInputStream(file.toFile()))) {
      TraceSource source =
          FileHeader.comesNext(in, BtlogWriter.MAGIC)
              ? new BtlogReader(file.toString(), in, loader)
              : new TraceReader(in);
      History history = new History(addition.apply(source.outline()));
      source.replay(history.events());
      while (source.next().isPresent()) {
        source = source.next().get();
        history = history.followedBy(source.outline());
        source.replay(history.events());
      }
      return history;
    } catch (FileNotFoundException alreadyNamed) {
      throw alreadyNamed;
    } catch (IOException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }
}
