package org.tickwood.ros2;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.tickwood.ros2.ActionProtocol.GoalReply;
import org.tickwood.ros2.transport.Guid;

/**
 * One goal, until it is known not to be running. Confined to the connection's thread, but for its
 * futures.
 *
 * <p>While the user wants the outcome, this follows the goal and watches the server. DDS notices a
 * dead process only after 10 to 20 seconds, so a quiet server is asked for the result of a goal
 * that does not exist, which a live one answers at once. Once the user does not want the outcome, a
 * {@link Cancellation} takes over.
 */
final class GoalRun<R> implements Cancellation.Progress {
  private static final int CHECKS_PER_TIMEOUT = 4;

  /** Ending this in any way but by the server's result cancels the goal. */
  final CompletableFuture<Outcome<R>> outcome;

  /** Done once the goal no longer runs, or nothing more can be heard of it. */
  final CompletableFuture<Boolean> ended;

  private final Connection connection;
  private final ActionProtocol<R> protocol;
  private final UUID id;
  private final Duration timeout;
  private final CompletableFuture<Boolean> nothingToSend;
  private final CompletableFuture<Boolean> cancellationOver = new CompletableFuture<>();
  private final Cancellation<R> cancellation;
  private final List<Runnable> cleanups = new ArrayList<>();
  private @Nullable Future<?> watch;
  private Requests<?>.@Nullable Request offer;
  private Requests<?>.@Nullable Request probe;
  private boolean isOver;
  private volatile long lastHeard;

  GoalRun(Connection connection, ActionProtocol<R> protocol, UUID id, Duration timeout) {
    this.connection = connection;
    this.protocol = protocol;
    this.id = id;
    this.timeout = timeout;
    nothingToSend = connection.obligation();
    outcome = connection.promise();
    ended = connection.promise();
    cancellation = new Cancellation<>(connection, protocol, id, timeout, this);
  }

  /** May be called from any thread. */
  void heardFromServer() {
    lastHeard = System.nanoTime();
  }

  /** The action's status topic says that the goal has ended. */
  void endedAtServer() {
    if (outcome.isDone()) {
      finished();
    } else if (!isOver) {
      isOver = true;
      // A result that is lost or too large would leave us waiting on a server that is well.
      String cause =
          "the goal has ended, but its result did not arrive within %d ms; it may be too large";
      Future<?> timer =
          connection.after(timeout, () -> fail(failure(cause.formatted(timeout.toMillis()))));
      cleanups.add(() -> timer.cancel(false));
    }
  }

  void start(byte[] goal) {
    watch = connection.after(timeout, () -> fail(notAccepted()));
    connection.whenDone(outcome, this::abandon);
    CompletableFuture<?> earlier = protocol.failedGoalsOver();
    if (earlier.isDone()) {
      offer(goal);
    } else {
      connection.whenDone(earlier, () -> offer(goal));
    }
  }

  private void offer(byte[] goal) {
    if (!outcome.isDone()) {
      offer = protocol.sendGoal.send(goal, new Acceptance());
      cleanups.add(offer::withdraw);
    }
  }

  private Ros2Exception notAccepted() {
    String held =
        "the goal was not sent, since an earlier one that failed did not end within %d ms";
    return offer == null ? failure(held.formatted(timeout.toMillis())) : offer.timedOut(timeout);
  }

  private final class Acceptance implements Requests.Receiver<GoalReply> {
    @Override
    public void answered(GoalReply reply, Guid server) {
      stopWatching();
      if (!reply.accepted()) {
        finished();
        fail(failure("the goal was rejected"));
        return;
      }
      cancellation.acceptanceSettled();
      if (!outcome.isDone()) {
        Requests<?>.Request result = protocol.askForResult(id, new Result());
        cleanups.add(result::withdraw);
        heardFromServer();
        check(server);
      }
    }

    @Override
    public void failed(Ros2Exception cause) {
      cancellation.acceptanceSettled();
      fail(cause);
    }
  }

  private final class Result implements Requests.Receiver<Optional<Outcome<R>>> {
    @Override
    public void answered(Optional<Outcome<R>> ending, Guid server) {
      if (ending.isPresent()) {
        finished();
        outcome.complete(ending.get());
      } else {
        fail(failure("the server does not know the goal that it accepted"));
      }
    }

    @Override
    public void failed(Ros2Exception cause) {
      fail(cause);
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
      probe = protocol.askForResult(UUID.randomUUID(), new SignOfLife(server));
    }
    watch = connection.after(left.compareTo(step) < 0 ? left : step, () -> check(server));
  }

  private final class SignOfLife implements Requests.Receiver<Optional<Outcome<R>>> {
    private final Guid server;

    SignOfLife(Guid server) {
      this.server = server;
    }

    @Override
    public void answered(Optional<Outcome<R>> ending, Guid from) {
      probe = null;
      // A server that was restarted answers too, but it has lost the goal.
      if (from.equals(server)) {
        heardFromServer();
      }
    }

    @Override
    public void failed(Ros2Exception cause) {
      fail(cause);
    }
  }

  private void stopWatching() {
    if (watch != null) {
      watch.cancel(false);
    }
    if (probe != null) {
      probe.withdraw();
    }
  }

  private void abandon() {
    stopWatching();
    if (offer != null && offer.wasSent() && !isOver) {
      cancellation.start();
    } else {
      finished();
    }
  }

  @Override
  public void answered(boolean refused) {
    nothingToSend.complete(true);
    if (refused) {
      cancellationOver.complete(true);
    }
  }

  @Override
  public void finished() {
    isOver = true;
    stopWatching();
    cancellation.stop();
    cleanups.forEach(Runnable::run);
    nothingToSend.complete(true);
    cancellationOver.complete(true);
    ended.complete(true);
  }

  private void fail(Ros2Exception cause) {
    if (outcome.completeExceptionally(cause)) {
      // The engine waits for a node that was halted, but goes straight on from one that failed.
      protocol.holdGoalsUntil(cancellationOver);
    }
  }

  private Ros2Exception failure(String cause) {
    return new Ros2Exception(protocol.name + ": " + cause);
  }
}
