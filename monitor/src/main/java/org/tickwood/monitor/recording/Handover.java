package org.tickwood.monitor.recording;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.Plan;

/**
 * Carries records from the tick thread to a thread that writes them. The two swap a pair of
 * buffers, so the lock is never held while writing.
 */
final class Handover {
  private static final int WAKING_SIZE = 1 << 18;

  /** Also the most that a crash can lose, if the destination keeps up. */
  private static final long PERIOD_MILLIS = 20;

  /** The records from this place in a buffer on are of another run. */
  private record Reload(int offset, Plan plan, Supplier<Outline> outline) {}

  private final int capacity;
  private final Thread writer = new Thread(this::writeUntilClosed, "tickwood-trace");
  private final Object lock = new Object();
  private final List<Reload> reloads = new ArrayList<>();
  private Destination destination;
  private byte[] filling = new byte[1 << 12];
  private int size;
  private boolean closed;
  private volatile @Nullable Throwable failure;

  Handover(Destination destination, int capacity) {
    this.destination = destination;
    this.capacity = capacity;
    writer.setDaemon(true);
    writer.start();
  }

  /** Takes a copy, unless there is no room and the caller will not wait for some. */
  boolean offer(byte[] records, int length, boolean waits) {
    synchronized (lock) {
      while (size > capacity - length && size > 0) {
        lock.notifyAll();
        if (!waits || !await()) {
          return false;
        }
      }
      append(records, length);
      return true;
    }
  }

  /** Takes the last records of a run, room or not. Those that follow are of this plan. */
  void endRun(byte[] records, int length, Plan plan, Supplier<Outline> outline) {
    synchronized (lock) {
      append(records, length);
      reloads.add(new Reload(size, plan, outline));
    }
  }

  /** Writes all that is pending and these last records, however long that takes. */
  void close(byte[] records, int length) throws IOException {
    synchronized (lock) {
      append(records, length);
      closed = true;
      lock.notifyAll();
    }
    // A tree is often stopped by an interrupt, which must not cost it the end of its trace.
    boolean interrupted = false;
    while (writer.isAlive()) {
      try {
        writer.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    Throwable cause = failure;
    if (cause != null) {
      throw new IOException("the trace is incomplete: " + cause.getMessage(), cause);
    }
  }

  private void append(byte[] records, int length) {
    if (size > filling.length - length) {
      int doubled = Math.min(2 * filling.length, capacity);
      filling = Arrays.copyOf(filling, Math.max(size + length, doubled));
    }
    System.arraycopy(records, 0, filling, size, length);
    if (size < WAKING_SIZE && size + length >= WAKING_SIZE) {
      lock.notifyAll();
    }
    size += length;
  }

  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private boolean await() {
    try {
      lock.wait(PERIOD_MILLIS);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private void writeUntilClosed() {
    byte[] spare = new byte[1 << 12];
    boolean last = false;
    while (!last) {
      byte[] full;
      int length;
      List<Reload> within;
      synchronized (lock) {
        if (size < WAKING_SIZE && !closed) {
          await();
        }
        full = filling;
        length = size;
        within = List.copyOf(reloads);
        reloads.clear();
        last = closed;
        filling = spare;
        size = 0;
        lock.notifyAll();
      }
      spare = full;
      if (length > 0 && failure == null) {
        attempt(() -> write(full, length, within));
      }
    }
    attempt(destination);
  }

  private void write(byte[] records, int length, List<Reload> within) throws IOException {
    int start = 0;
    for (Reload reload : within) {
      destination.write(ByteBuffer.wrap(records, start, reload.offset() - start));
      destination = destination.after(reload.plan(), reload.outline().get());
      start = reload.offset();
    }
    destination.write(ByteBuffer.wrap(records, start, length - start));
  }

  private void attempt(Closeable step) {
    try {
      step.close();
    } catch (Throwable e) {
      // Even after an Error this thread must go on, or a tick that waits for room would hang.
      if (failure == null) {
        Throwable cause =
            e instanceof UncheckedIOException && e.getCause() instanceof IOException io ? io : e;
        failure = cause;
        System.getLogger(Handover.class.getName())
            .log(Level.WARNING, "Recording has stopped: {0}", cause.getMessage());
      }
    }
  }
}
