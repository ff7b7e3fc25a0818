package org.tickwood;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The tasks that other threads have left for a runner to do between two ticks. */
final class Errands {
  private record Errand(Runner.Task task, CompletableFuture<Void> result) {}

  private final Deque<Errand> waiting = new ArrayDeque<>();
  private boolean isClosed;

  /** Spares a runner the lock in each tick. */
  private volatile boolean hasAny;

  synchronized CompletableFuture<Void> add(Runner.Task task) {
    CompletableFuture<Void> result = new CompletableFuture<>();
    if (isClosed) {
      result.cancel(false);
    } else {
      waiting.add(new Errand(task, result));
      hasAny = true;
    }
    return result;
  }

  /**
   * Does those that are there now, so that no task can keep ticks away. False if there was none.
   */
  boolean runAll() {
    if (!hasAny) {
      return false;
    }
    for (Errand errand : take()) {
      try {
        if (!errand.result.isCancelled()) {
          errand.task.run();
          errand.result.complete(null);
        }
      } catch (Throwable thrown) {
        errand.result.completeExceptionally(thrown);
        if (thrown instanceof InterruptedException) {
          // The interrupt was meant to stop the runner.
          Thread.currentThread().interrupt();
        }
      }
    }
    return true;
  }

  boolean hasAny() {
    return hasAny;
  }

  private synchronized List<Errand> take() {
    List<Errand> taken = List.copyOf(waiting);
    waiting.clear();
    hasAny = false;
    return taken;
  }

  synchronized void open() {
    isClosed = false;
  }

  /** Cancels what is left, since nobody will do it. */
  void close() {
    synchronized (this) {
      isClosed = true;
    }
    take().forEach(errand -> errand.result.cancel(false));
  }
}
