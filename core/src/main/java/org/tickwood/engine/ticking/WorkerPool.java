package org.tickwood.engine.ticking;

import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The default executor. It never queues, so work that hangs cannot hold up other work. */
public final class WorkerPool {
  private static final long IDLE_MILLIS = 1_000;
  private static final AtomicInteger COUNT = new AtomicInteger();
  private static final Executor POOL =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          IDLE_MILLIS,
          TimeUnit.MILLISECONDS,
          new SynchronousQueue<>(),
          WorkerPool::newThread);

  private WorkerPool() {}

  public static void execute(Runnable work) {
    POOL.execute(work);
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "tickwood-worker-" + COUNT.incrementAndGet());
    thread.setDaemon(true);
    return thread;
  }
}
