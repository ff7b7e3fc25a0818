package org.tickwood.monitor;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.BiConsumer;
import org.tickwood.Instance;
import org.tickwood.monitor.trace.Recorder;
import org.tickwood.plan.Key;
import org.tickwood.plan.Scope;

/**
 * Ticks on their way to a file, a log or a page. Another thread writes them. When it is 8 MB
 * behind, whole ticks are dropped, and the recording says so.
 */
public final class Recording implements Closeable {
  private final Instance instance;
  private final Recorder recorder;

  Recording(Instance instance, Recorder recorder) {
    this.instance = instance;
    this.recorder = recorder;
    forEachEntry(instance, recorder::found);
    instance.observe(recorder);
  }

  static void forEachEntry(Instance instance, BiConsumer<Key, Object> action) {
    for (Scope scope : instance.program().plan().scopes()) {
      instance.entries(scope).forEach((name, value) -> action.accept(scope.resolve(name), value));
    }
  }

  /** Makes a tick wait for the writer, and none be dropped. For simulations, not for robots. */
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
    instance.stopObserving(recorder);
    recorder.close();
  }
}
