package org.tickwood.ros2;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.tickwood.ros2.ActionProtocol.CancelReply;
import org.tickwood.ros2.transport.Guid;

/**
 * Cancels one goal, and waits for its end. Confined to the connection's thread.
 *
 * <p>A server cannot cancel a goal that it has not accepted yet, and any reply can be lost. So the
 * request is repeated until the server shows that it knows the goal. No reply says that the goal
 * has ended: one that agrees only begins the stop, and rcl calls a goal "terminated" from then on.
 * Only the goal's result or its status does.
 */
final class Cancellation<R> {
  /** Hears how the cancellation goes. */
  interface Progress {
    /** The server has agreed or refused, so nothing more needs to be sent. */
    void answered(boolean refused);

    /** The goal has ended, or no server has owned up to it for too long. */
    void finished();
  }

  private static final Duration PERIOD = Duration.ofMillis(500);

  /** rclcpp announces that it accepts a goal just before it stores it, and denies it till then. */
  private static final int MOST_DENIALS = 5;

  private static final Duration DENIAL_PAUSE = Duration.ofMillis(20);

  /** How long a server that is late, or out of reach, is waited for to cancel at. */
  private static final Duration PERSISTENCE = Duration.ofMinutes(1);

  private final Connection connection;
  private final ActionProtocol<R> protocol;
  private final UUID id;
  private final Duration timeout;
  private final Progress progress;
  private final List<Runnable> cleanups = new ArrayList<>();
  private Requests<?>.@Nullable Request request;
  private boolean awaitingAcceptance = true;
  private boolean asking;
  private int denials;

  Cancellation(
      Connection connection,
      ActionProtocol<R> protocol,
      UUID id,
      Duration timeout,
      Progress progress) {
    this.connection = connection;
    this.protocol = protocol;
    this.id = id;
    this.timeout = timeout;
    this.progress = progress;
  }

  void start() {
    stop();
    asking = true;
    keepAsking();
    after(
        timeout,
        () -> {
          warn("the server has not confirmed the cancellation");
          after(PERSISTENCE, progress::finished);
        });
  }

  /** The server has accepted the goal or never will, so from now on its denials count. */
  void acceptanceSettled() {
    awaitingAcceptance = false;
    if (asking) {
      ask();
    }
  }

  void stop() {
    asking = false;
    cleanups.forEach(Runnable::run);
    cleanups.clear();
  }

  private void keepAsking() {
    ask();
    after(PERIOD, this::keepAsking);
  }

  private void ask() {
    if (request == null || !request.isWaiting()) {
      request = protocol.cancelGoal.send(ActionProtocol.cancelRequest(id), new Reply());
      cleanups.add(request::withdraw);
    }
  }

  private final class Reply implements Requests.Receiver<CancelReply> {
    private final boolean followsAcceptance = !awaitingAcceptance;

    @Override
    public void answered(CancelReply reply, Guid server) {
      if (!reply.isUnknownGoal()) {
        awaitEnd(reply.refuses(id));
      } else if (followsAcceptance && ++denials >= MOST_DENIALS) {
        progress.finished();
      } else if (followsAcceptance) {
        after(DENIAL_PAUSE, Cancellation.this::ask);
      }
    }

    @Override
    public void failed(Ros2Exception cause) {
      // The next period asks again.
    }
  }

  private void awaitEnd(boolean refused) {
    stop();
    awaitingAcceptance = false;
    if (refused) {
      warn("the server refused to cancel");
    } else {
      after(timeout, () -> warn("the server agreed to cancel but has not reported an end"));
    }
    Requests<?>.Request result = protocol.askForResult(id, new End());
    cleanups.add(result::withdraw);
    progress.answered(refused);
  }

  /** The server knew the goal, so whatever it answers, the goal is over. */
  private final class End implements Requests.Receiver<Optional<Outcome<R>>> {
    @Override
    public void answered(Optional<Outcome<R>> outcome, Guid server) {
      progress.finished();
    }

    @Override
    public void malformed(Ros2Exception cause) {
      progress.finished();
    }

    @Override
    public void failed(Ros2Exception cause) {
      // The server may come back, with the goal or without it.
      after(PERIOD, Cancellation.this::start);
    }
  }

  private void after(Duration delay, Runnable task) {
    Future<?> timer = connection.after(delay, task);
    cleanups.add(() -> timer.cancel(false));
  }

  private void warn(String cause) {
    connection.report(protocol.name + ": " + cause + ", so goal " + id + " may still be running");
  }
}
