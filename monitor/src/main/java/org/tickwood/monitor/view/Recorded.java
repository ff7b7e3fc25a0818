package org.tickwood.monitor.view;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tickwood.Loader;
import org.tickwood.monitor.groot2.BtlogReader;
import org.tickwood.monitor.groot2.BtlogWriter;
import org.tickwood.monitor.recording.FileHeader;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.TraceReader;
import org.tickwood.monitor.trace.TraceSource;

/** Reads recordings back. */
public final class Recorded {
  private Recorded() {}

  /**
   * A Tickwood trace or a {@code .btlog}, whatever its name. Of a long one, the end is kept.
   *
   * @param loader knows models that a {@code .btlog} lacks
   * @throws IOException with the file's name and the reason
   */
  public static History read(Path file, Loader loader) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      TraceSource source =
          FileHeader.comesNext(in, BtlogWriter.MAGIC)
              ? new BtlogReader(file.toString(), in, loader)
              : new TraceReader(in);
      History history = new History(source.outline());
      source.replay(history.events());
      return history;
    } catch (FileSystemException alreadyNamed) {
      throw alreadyNamed;
    } catch (IOException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }
}
