package org.tickwood.scan;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.NonInlinedCalls;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.wiring.Fault;

/**
 * Calls a method at each start, and runs until the future that it has returned is done. The thread
 * that completes the future only wakes the agent. The result is read in a tick.
 */
final class FutureAction implements LongAction {
  private final Beginning beginning;
  private final @Nullable Output<Object> output;

  /** Whether the future is of a Status or a Boolean, so that null is no success. */
  private final boolean answers;

  private @Nullable CompletableFuture<?> future;

  /** The completion that a halt causes is no news, and must not cost a tick. */
  private volatile boolean isCancelling;

  FutureAction(Beginning beginning, @Nullable Output<Object> output, boolean answers) {
    this.answers = answers;
    this.beginning = beginning;
    this.output = output;
  }

  @Override
  public Status start(Tick tick) {
    future = null;
    CompletionStage<?> stage = (CompletionStage<?>) beginning.call(tick);
    if (stage == null) {
      return Status.FAILURE;
    }
    CompletableFuture<?> begun = toFuture(stage);
    future = begun;
    if (!begun.isDone()) {
      Runnable waker = tick.waker();
      CompletableFuture<?> unused =
          begun.handle(
              (value, error) -> {
                if (!isCancelling) {
                  waker.run();
                }
                return null;
              });
    }
    return running(tick);
  }

  /** A stage may refuse to be a future. Its work then cannot be cancelled. */
  private static CompletableFuture<?> toFuture(CompletionStage<?> stage) {
    try {
      return stage.toCompletableFuture();
    } catch (UnsupportedOperationException refused) {
      CompletableFuture<@Nullable Object> copy = new CompletableFuture<>();
      stage.handle(
          (value, error) ->
              error == null ? copy.complete(value) : copy.completeExceptionally(error));
      return copy;
    }
  }

  @Override
  public Status running(Tick tick) {
    CompletableFuture<?> awaited = Objects.requireNonNull(future);
    if (!awaited.isDone()) {
      return Status.RUNNING;
    }
    future = null;
    Object value;
    try {
      value = awaited.join();
    } catch (CancellationException | CompletionException failed) {
      return afterError(failed);
    }
    return output != null ? MethodLeaf.deliver(output, tick, value) : statusOf(value);
  }

  /** Being cancelled by somebody else is a result. Any other exception is an error. */
  private static Status afterError(Throwable error) {
    Throwable cause = error;
    while (cause instanceof CompletionException && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof CancellationException) {
      return Status.FAILURE;
    }
    throw NonInlinedCalls.unchecked(cause);
  }

  private Status statusOf(@Nullable Object value) {
    if (value instanceof Status status && status != Status.SUCCESS && status != Status.FAILURE) {
      throw new Fault("its future gave " + status + ", but only SUCCESS or FAILURE can end it");
    }
    return Status.of(
        value == null ? !answers : !value.equals(Status.FAILURE) && !value.equals(false));
  }

  @Override
  public long waitNanos(View view) {
    return UNTIL_WOKEN;
  }

  @Override
  public void halted(Tick tick) {
    if (future != null) {
      isCancelling = true;
      try {
        future.cancel(true);
      } finally {
        isCancelling = false;
      }
    }
  }

  /** A future with a {@code cancel} of its own may stay open until its work has come to rest. */
  @Override
  public boolean isStopping(View view) {
    return future != null && !future.isDone();
  }
}
