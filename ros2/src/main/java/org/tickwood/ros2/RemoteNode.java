package org.tickwood.ros2;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** A node that is RUNNING until a server has answered. A halt cancels what it has started. */
abstract class RemoteNode<T> implements LongAction {
  private static final int DEFAULT_TIMEOUT_MS = 5000;

  private final Connection connection;
  private final IntInput timeoutMillis;
  private final Output<String> error;
  private @Nullable CompletableFuture<T> answer;

  /** Covers earlier requests too, since a node can be started again while it is stopping. */
  private CompletableFuture<?> ended = CompletableFuture.completedFuture(true);

  RemoteNode(Connection connection, Ports ports) {
    this.connection = connection;
    timeoutMillis = ports.inputInt("timeout_ms", DEFAULT_TIMEOUT_MS);
    error = ports.output("error", String.class);
  }

  abstract CompletableFuture<T> send(Tick tick, Duration timeout);

  abstract Status finish(Tick tick, T answer);

  /** Names what completes when the server is no longer at work on what has been sent. */
  final void stopsWith(CompletableFuture<?> end) {
    ended = ended.isDone() ? end : CompletableFuture.allOf(ended, end);
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The next tick reads the answer itself.
  public final Status start(Tick tick) {
    int millis = timeoutMillis.get(tick);
    if (millis <= 0) {
      throw new IllegalArgumentException("timeout_ms must be above zero, not " + millis);
    }
    error.set(tick, "");
    Runnable waker = tick.waker();
    answer = send(tick, Duration.ofMillis(millis));
    answer.whenComplete((value, thrown) -> waker.run());
    return Status.RUNNING;
  }

  @Override
  public Status running(Tick tick) {
    CompletableFuture<T> awaited = Objects.requireNonNull(answer);
    if (!awaited.isDone()) {
      return Status.RUNNING;
    }
    T value;
    try {
      value = awaited.join();
    } catch (CompletionException e) {
      explain(tick, String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()));
      return Status.FAILURE;
    }
    return finish(tick, value);
  }

  /** The answer runs the waker, and so does a timeout. */
  @Override
  public final long waitNanos(View view) {
    return UNTIL_WOKEN;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The next tick asks whether it has stopped.
  public final void halted(Tick tick) {
    if (answer != null) {
      answer.cancel(false);
    }
    Runnable waker = tick.waker();
    ended.whenComplete((value, thrown) -> waker.run());
  }

  @Override
  public final boolean isStopping(View view) {
    return !ended.isDone();
  }

  /** Gives the cause of a failure to the tree and, off the tick's thread, to the log. */
  final void explain(Tick tick, String cause) {
    error.set(tick, cause);
    connection.execute(() -> connection.report(cause));
  }
}
