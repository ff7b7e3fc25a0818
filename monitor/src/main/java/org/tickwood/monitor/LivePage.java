package org.tickwood.monitor;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import org.tickwood.monitor.view.PageServer;

/** A page that follows an instance, and keeps about the last 64 MB of its trace. */
public final class LivePage implements Closeable {
  private final PageServer server;
  private final Recording recording;

  LivePage(PageServer server, Recording recording) {
    this.server = server;
    this.recording = recording;
  }

  /** Where a browser finds it. */
  public URI uri() {
    return server.uri();
  }

  /** Closing this alone ends the trace, and leaves the page up. */
  public Recording recording() {
    return recording;
  }

  @Override
  public void close() throws IOException {
    // The recording goes first, and waits until open pages have seen how the run ended.
    try (server) {
      recording.close();
    }
  }
}
