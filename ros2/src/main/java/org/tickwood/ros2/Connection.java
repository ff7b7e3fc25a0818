package org.tickwood.ros2;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.tickwood.ros2.transport.Transport;

/**
 * A transport, and the one thread on which every call and goal keeps its state. Ticks and DDS
 * threads only queue work for it, so they share no lock, and a halt never waits for the network.
 */
final class Connection {
  private static final Duration CLOSING_GRACE = Duration.ofSeconds(1);

  private final Transport transport;
  private final Consumer<String> problems;
  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(
          1, Connection::daemon, new ThreadPoolExecutor.DiscardPolicy());
  private final Set<CompletableFuture<?>> promised = ConcurrentHashMap.newKeySet();
  private final Set<CompletableFuture<?>> unsettled = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  Connection(Transport transport, Consumer<String> problems) {
    this.transport = transport;
    this.problems = problems;
    thread.setRemoveOnCancelPolicy(true);
    thread.prestartCoreThread();
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "tickwood-ros2");
    thread.setDaemon(true);
    return thread;
  }

  Transport transport() {
    return transport;
  }

  void report(String problem) {
    try {
      problems.accept(problem);
    } catch (RuntimeException e) {
      // The caller may be native code, which an exception would bring down.
      Ros2.log(problem + " (and reporting it threw " + e + ")");
    }
  }

  void execute(Runnable task) {
    thread.execute(reporting(task));
  }

  Future<?> after(Duration delay, Runnable task) {
    // Unlike Duration.toNanos, this does not throw for a timeout that is meant never to end.
    long nanos = TimeUnit.NANOSECONDS.convert(delay);
    return thread.schedule(reporting(task), nanos, TimeUnit.NANOSECONDS);
  }

  private Runnable reporting(Runnable task) {
    return () -> {
      try {
        task.run();
      } catch (RuntimeException e) {
        report(e.toString());
      }
    };
  }

  /** Runs the task on the thread once the future is done, however and by whomever. */
  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failure.
  void whenDone(CompletableFuture<?> future, Runnable task) {
    future.whenComplete((value, error) -> execute(task));
  }

  /** A future for a user, which fails when the connection closes. */
  <T> CompletableFuture<T> promise() {
    CompletableFuture<T> future = kept(promised);
    if (closed) {
      breakPromise(future);
    }
    return future;
  }

  /** A future that closing the connection waits a moment for. */
  <T> CompletableFuture<T> obligation() {
    return kept(unsettled);
  }

  @SuppressWarnings("CollectionUndefinedEquality") // Identity is what is meant.
  private <T> CompletableFuture<T> kept(Set<CompletableFuture<?>> set) {
    CompletableFuture<T> future = new CompletableFuture<>();
    set.add(future);
    whenDone(future, () -> set.remove(future));
    return future;
  }

  private static void breakPromise(CompletableFuture<?> future) {
    future.completeExceptionally(new Ros2Exception("the connection to ROS 2 is closed"));
  }

  synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    promised.forEach(Connection::breakPromise);
    // The cause of the FAILURE that ended a program may still be queued for the log.
    CompletableFuture<Boolean> drained = obligation();
    execute(() -> drained.complete(true));
    // A program is often stopped by an interrupt, and its goals must be cancelled all the same.
    boolean interrupted = Thread.interrupted();
    try {
      CompletableFuture.allOf(unsettled.toArray(CompletableFuture<?>[]::new))
          .get(CLOSING_GRACE.toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException | ExecutionException e) {
      report("closing before every cancellation was confirmed: a goal may still be running");
    } catch (InterruptedException e) {
      interrupted = true;
    }
    thread.shutdownNow();
    transport.close();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
