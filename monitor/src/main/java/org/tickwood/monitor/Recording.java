package org.tickwood.monitor;

import java.io.Closeable;
import java.io.IOException;
import org.tickwood.monitor.recording.Recorder;

/**
 * Ticks on their way to a file, a log or a page. Another thread writes them. When it is 8 MB
 * behind, whole ticks are dropped, and the recording says so.
 */
public final class Recording implements Closeable {
  private final Recorder recorder;

  Recording(Recorder recorder) {
    this.recorder = recorder;
  }

  /** Makes a tick wait for a writer that is behind. For simulations, not for robots. */
  public Recording lossless() {
    recorder.waitForRoom();
    return this;
  }

  public long droppedTicks() {
    return recorder.droppedTicks();
  }

  /**
   * Detaches from the instance, and waits until all is written.
   *
   * @throws IOException if writing failed at any time; the tree was not disturbed by that
   */
  @Override
  public void close() throws IOException {
    recorder.close();
  }
}
