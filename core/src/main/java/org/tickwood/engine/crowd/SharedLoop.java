package org.tickwood.engine.crowd;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.StampedLock;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs a loop on the calling thread and on whichever tasks of an executor start in time. Unlike
 * {@code invokeAll}, it never waits for a task that has not begun, so a busy executor only fails to
 * help.
 */
public final class SharedLoop {
  /** The budget of a loop that always runs to its end. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  private static final int LONGEST_SLICE = 256;
  private static final int SLICES_FOR_A_THREAD = 8;

  private final Executor executor;
  private final IntConsumer ownBody;
  private final Helper[] helpers;
  private final AtomicInteger next = new AtomicInteger();

  /** Tasks hold it for reading. It is held for writing between two loops, which keeps them out. */
  private final StampedLock lock = new StampedLock();

  private long stamp = lock.writeLock();
  private int count;
  private int slice;
  private long start;
  private long budgetNanos;

  /** Each thread gets a body of its own, which must not throw. */
  public SharedLoop(Executor executor, int threads, Supplier<IntConsumer> body) {
    this.executor = executor;
    ownBody = body.get();
    helpers = Stream.generate(body).limit(threads - 1L).map(Helper::new).toArray(Helper[]::new);
  }

  /** Runs the body for 0, 1 and so on, and returns for how many: at least one, if there is any. */
  public int run(int count, long budgetNanos) {
    this.count = count;
    this.budgetNanos = budgetNanos;
    start = budgetNanos == UNLIMITED ? 0 : System.nanoTime();
    int even = Math.min(count / ((helpers.length + 1) * SLICES_FOR_A_THREAD), LONGEST_SLICE);
    slice = budgetNanos == UNLIMITED ? Math.max(even, 1) : 1;
    next.set(0);
    lock.unlockWrite(stamp);
    try {
      askForHelp();
      work(ownBody);
    } finally {
      stamp = lock.writeLock();
    }
    return Math.min(next.get(), count);
  }

  private void askForHelp() {
    try {
      for (int i = 0; i < Math.min(helpers.length, count - 1); i++) {
        helpers[i].submit();
      }
    } catch (RejectedExecutionException full) {
      // The calling thread does what is left.
    }
  }

  /** A task that helps with whichever loop is under way when it starts. */
  private final class Helper implements Runnable {
    private final IntConsumer body;

    /** Keeps a stuck executor's queue from growing with each loop. */
    private volatile boolean isQueued;

    Helper(IntConsumer body) {
      this.body = body;
    }

    void submit() {
      if (!isQueued) {
        isQueued = true;
        try {
          executor.execute(this);
        } catch (RuntimeException | Error refused) {
          isQueued = false;
          throw refused;
        }
      }
    }

    @Override
    public void run() {
      isQueued = false;
      long held = lock.tryReadLock();
      if (held != 0) {
        // A run that an earlier loop asked for may begin beside this loop's.
        synchronized (this) {
          try {
            work(body);
          } finally {
            lock.unlockRead(held);
          }
        }
      }
    }
  }

  private void work(IntConsumer body) {
    while (budgetNanos == UNLIMITED || next.get() == 0 || System.nanoTime() - start < budgetNanos) {
      int from = next.getAndAdd(slice);
      if (from >= count) {
        return;
      }
      for (int i = from, to = Math.min(from + slice, count); i < to; i++) {
        body.accept(i);
      }
    }
  }
}
