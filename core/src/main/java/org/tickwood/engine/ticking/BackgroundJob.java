package org.tickwood.engine.ticking;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/**
 * Work on another thread. Its end lands through the inbox, so the tick thread learns of it between
 * ticks, and all but {@code run} belongs to that thread.
 */
public final class BackgroundJob {
  private final FutureTask<Status> task;
  private volatile long nanosTaken;
  private volatile boolean occupiesThread;
  private boolean ended;
  private boolean dropped;

  private BackgroundJob(Callable<Status> work) {
    task = new FutureTask<>(work);
  }

  /** {@code landed} is called even for a dropped job, once its thread is really done with it. */
  public static BackgroundJob launch(
      Context context, Executor executor, Callable<Status> work, Consumer<BackgroundJob> landed) {
    BackgroundJob job = new BackgroundJob(work);
    Inbox inbox = context.inbox();
    executor.execute(
        () -> {
          long start = System.nanoTime();
          job.occupiesThread = true;
          job.task.run();
          job.occupiesThread = false;
          job.nanosTaken = System.nanoTime() - start;
          inbox.land(
              owner -> {
                job.ended = true;
                landed.accept(job);
              });
        });
    return job;
  }

  /** Interrupts the work. Its result will not be used. */
  public void drop() {
    dropped = true;
    task.cancel(true);
  }

  /** Once this is false for a dropped job, its work has returned or will never begin. */
  boolean occupiesThread() {
    return occupiesThread;
  }

  boolean hasEnded() {
    return ended;
  }

  public boolean isDropped() {
    return dropped;
  }

  public long nanosTaken() {
    return nanosTaken;
  }

  /** The result of a job that has ended and was not dropped. What it threw is thrown here. */
  public Status result(PlanNode node) {
    try {
      return task.get();
    } catch (ExecutionException failed) {
      throw NodeFailure.at(node, Objects.requireNonNullElse(failed.getCause(), failed));
    } catch (InterruptedException impossible) {
      throw new IllegalStateException("a task that is done does not wait", impossible);
    }
  }
}
