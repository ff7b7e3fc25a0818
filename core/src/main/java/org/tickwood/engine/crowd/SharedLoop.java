package org.tickwood.engine.crowd;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.StampedLock;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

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
  private final IntConsumer[] bodies;
  private final Runnable[] tasks;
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
    bodies = new IntConsumer[threads];
    tasks = new Runnable[threads - 1];
    bodies[0] = body.get();
    for (int i = 1; i < threads; i++) {
      IntConsumer own = body.get();
      bodies[i] = own;
      tasks[i - 1] = () -> help(own);
    }
  }

  /** Runs the body for 0, 1 and so on, and returns for how many: at least one, if there is any. */
  public int run(int count, long budgetNanos) {
    this.count = count;
    this.budgetNanos = budgetNanos;
    start = budgetNanos == UNLIMITED ? 0 : System.nanoTime();
    int even = Math.min(count / (bodies.length * SLICES_FOR_A_THREAD), LONGEST_SLICE);
    slice = budgetNanos == UNLIMITED ? Math.max(even, 1) : 1;
    next.set(0);
    lock.unlockWrite(stamp);
    try {
      askForHelp();
      work(bodies[0]);
    } finally {
      stamp = lock.writeLock();
    }
    return Math.min(next.get(), count);
  }

  private void askForHelp() {
    try {
      for (int i = 0; i < Math.min(tasks.length, count - 1); i++) {
        executor.execute(tasks[i]);
      }
    } catch (RejectedExecutionException full) {
      // The calling thread does what is left.
    }
  }

  private void help(IntConsumer body) {
    long held = lock.tryReadLock();
    if (held != 0) {
      // A task that an earlier loop asked for may start beside this loop's, with the same body.
      synchronized (body) {
        try {
          work(body);
        } finally {
          lock.unlockRead(held);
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
