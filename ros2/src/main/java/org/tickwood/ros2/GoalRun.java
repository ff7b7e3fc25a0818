package org.tickwood.ros2;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.ros2.ActionProtocol.CancelReply;
import org.tickwood.ros2.ActionProtocol.GoalReply;
import org.tickwood.ros2.transport.Guid;

/**
 * One goal, until it is known not to be running. Confined to the connection's thread.
 *
 * <p>While the user wants the outcome, this follows the goal and watches the server. DDS notices a
 * dead process only after 10 to 20 seconds, so a quiet server is asked for the result of a goal
 * that does not exist, which a live one answers at once.
 *
 * <p>Once the user does not, this cancels the goal. A server refuses to cancel a goal that it has
 * not accepted yet, so the request is repeated when the acceptance comes. Any reply can be lost, so
 * it is also repeated until the server's answer is final.
 */
final class GoalRun<R> {
  private static final int CHECKS_PER_TIMEOUT = 4;
  private static final Duration CANCEL_PERIOD = Duration.ofMillis(500);

  /**
   * A server announces that it accepts a goal just before it stores it, and denies it till then.
   */
  private static final int MOST_DENIALS = 5;

  private static final Duration DENIAL_PAUSE = Duration.ofMillis(20);

  /** How long a server that is late, or out of reach, is waited for to cancel at. */
  private static final Duration PERSISTENCE = Duration.ofMinutes(1);

  private final Connection connection;
  private final ActionProtocol<R> protocol;
  private final UUID id;
  private final Duration timeout;
  private final CompletableFuture<Outcome<R>> outcome;
  private final CompletableFuture<Boolean> settled;
  private final List<Runnable> cleanups = new ArrayList<>();
  private @Nullable Future<?> watch;
  private Requests<?>.@Nullable Request probe;
  private Requests<?>.@Nullable Request cancellation;
  private boolean awaitingAcceptance = true;
  private int denials;
  private volatile long lastHeard;

  GoalRun(
      Connection connection,
      ActionProtocol<R> protocol,
      UUID id,
      Duration timeout,
      CompletableFuture<Outcome<R>> outcome) {
    this.connection = connection;
    this.protocol = protocol;
    this.id = id;
    this.timeout = timeout;
    this.outcome = outcome;
    settled = connection.obligation();
  }

  /** May be called from any thread. */
  void heardFromServer() {
    lastHeard = System.nanoTime();
  }

  /** A result that is lost or too large would leave us waiting on a server that is well. */
  void endedAtServer() {
    if (!settled.isDone()) {
      String cause =
          "the goal has ended, but its result did not arrive within %d ms; it may be too large";
      unlessSettled(timeout, () -> fail(failure(cause.formatted(timeout.toMillis()))));
    }
  }

  void start(byte[] goal) {
    if (outcome.isDone()) {
      settle();
      return;
    }
    Requests<GoalReply>.Request request = protocol.sendGoal.send(goal, new Acceptance());
    cleanups.add(request::withdraw);
    watch = connection.after(timeout, () -> fail(request.timedOut(timeout)));
    connection.whenDone(outcome, () -> abandon(request.wasSent()));
  }

  private final class Acceptance implements Requests.Receiver<GoalReply> {
    @Override
    public void answered(GoalReply reply, Guid server) {
      awaitingAcceptance = false;
      stopWatching();
      if (!reply.accepted()) {
        settle();
        fail(failure("the goal was rejected"));
      } else if (cancellation != null) {
        cancel();
      } else if (!outcome.isDone()) {
        cleanups.add(askForResult(id, (ending, from) -> end(ending))::withdraw);
        heardFromServer();
        check(server);
      }
    }

    @Override
    public void failed(Ros2Exception cause) {
      awaitingAcceptance = false;
      fail(cause);
    }
  }

  private Requests<?>.Request askForResult(UUID goal, BiConsumer<Optional<Outcome<R>>, Guid> then) {
    return protocol.getResult.send(
        ActionProtocol.about(goal).toBytes(),
        new Requests.Receiver<>() {
          @Override
          public void answered(Optional<Outcome<R>> ending, Guid server) {
            then.accept(ending, server);
          }

          @Override
          public void failed(Ros2Exception cause) {
            fail(cause);
          }
        });
  }

  private void end(Optional<Outcome<R>> ending) {
    if (ending.isPresent()) {
      settle();
      outcome.complete(ending.get());
    } else {
      fail(failure("the server does not know the goal that it accepted"));
    }
  }

  private void check(Guid server) {
    Duration silence = Duration.ofNanos(System.nanoTime() - lastHeard);
    Duration left = timeout.minus(silence);
    Duration step = timeout.dividedBy(CHECKS_PER_TIMEOUT);
    if (left.isNegative()) {
      fail(failure("the server was silent for " + timeout.toMillis() + " ms"));
      return;
    }
    if (probe == null && silence.compareTo(step) >= 0) {
      probe =
          askForResult(
              UUID.randomUUID(),
              (ending, from) -> {
                probe = null;
                // A server that was restarted answers too, but it has lost the goal.
                if (from.equals(server)) {
                  heardFromServer();
                }
              });
    }
    watch = connection.after(left.compareTo(step) < 0 ? left : step, () -> check(server));
  }

  private void stopWatching() {
    if (watch != null) {
      watch.cancel(false);
    }
    if (probe != null) {
      probe.withdraw();
    }
  }

  private void abandon(boolean sent) {
    stopWatching();
    if (!sent) {
      settle();
    } else if (!settled.isDone()) {
      keepCancelling();
      unlessSettled(
          timeout,
          () -> {
            warn("the server has not confirmed the cancellation");
            unlessSettled(PERSISTENCE, this::settle);
          });
    }
  }

  private void keepCancelling() {
    cancel();
    unlessSettled(CANCEL_PERIOD, this::keepCancelling);
  }

  private void cancel() {
    if (cancellation == null || !cancellation.isWaiting()) {
      cancellation = protocol.cancelGoal.send(ActionProtocol.cancelRequest(id), new Cancellation());
      cleanups.add(cancellation::withdraw);
    }
  }

  private final class Cancellation implements Requests.Receiver<CancelReply> {
    private final boolean followsAcceptance = !awaitingAcceptance;

    @Override
    public void answered(CancelReply reply, Guid server) {
      if (reply.isRejected()) {
        warn("the server refused to cancel");
      }
      if (!reply.isUnknownGoal() || (followsAcceptance && ++denials == MOST_DENIALS)) {
        settle();
      } else if (followsAcceptance) {
        unlessSettled(DENIAL_PAUSE, GoalRun.this::cancel);
      }
    }

    @Override
    public void failed(Ros2Exception cause) {
      // The next period asks again.
    }
  }

  private void unlessSettled(Duration delay, Runnable task) {
    Future<?> timer = connection.after(delay, task);
    cleanups.add(() -> timer.cancel(false));
  }

  private void settle() {
    stopWatching();
    cleanups.forEach(Runnable::run);
    settled.complete(true);
  }

  private void fail(Ros2Exception cause) {
    outcome.completeExceptionally(cause);
  }

  private Ros2Exception failure(String cause) {
    return new Ros2Exception(protocol.name + ": " + cause);
  }

  private void warn(String cause) {
    connection.report(protocol.name + ": " + cause + ", so goal " + id + " may still be running");
  }
}
