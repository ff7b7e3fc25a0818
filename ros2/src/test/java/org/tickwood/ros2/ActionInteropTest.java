package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.ros2.Waiting.LONG;
import static org.tickwood.ros2.Waiting.SHORT;
import static org.tickwood.ros2.Waiting.awaited;
import static org.tickwood.ros2.Waiting.eventually;
import static org.tickwood.ros2.Waiting.failureOf;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tickwood.ros2.Outcome.Ending;
import org.tickwood.ros2.PeerTypes.Count;
import org.tickwood.ros2.PeerTypes.Steps;

class ActionInteropTest extends Connected {
  private static final int ENDLESS = 1_000_000;
  private static final Duration SECOND = Duration.ofSeconds(1);

  private final List<Count> feedback = new CopyOnWriteArrayList<>();
  private Ros2 ros;
  private Peer peer;
  private ActionClient<Steps, Count, Count> client;

  /** Completes one goal, so that no later timeout is spent on discovery. */
  private void meet(Peer.Kind kind) throws Exception {
    peer = start(kind);
    ros = connect();
    client = ros.actionClient("count", PeerTypes.COUNT);
    assertThat(awaited(send(new Steps(0, 0, true), LONG)).succeeded()).isTrue();
    peer.awaitEvent("accepted");
    peer.events().clear();
  }

  private CompletableFuture<Outcome<Count>> send(Steps goal, Duration timeout) {
    return client.send(goal, timeout, feedback::add);
  }

  @BothMiddlewares
  void goalsSucceedAbortAndAreRejected(Peer.Kind kind) throws Exception {
    meet(kind);
    var aborted = client.send(new Steps(13, 0, false), LONG, other -> {});
    var counted = send(new Steps(30, 0, false), LONG);
    assertThat(failureOf(send(new Steps(-1, 0, false), LONG)))
        .isEqualTo("/count: the goal was rejected");
    assertThat(awaited(aborted)).isEqualTo(new Outcome<>(Ending.ABORTED, new Count(13)));
    assertThat(awaited(counted)).isEqualTo(new Outcome<>(Ending.SUCCEEDED, new Count(30)));
    assertThat(feedback)
        .startsWith(new Count(1), new Count(2), new Count(3))
        .doesNotHaveDuplicates();
    assertThat(peer.events()).doesNotContain("canceled");
    assertThat(problems).isEmpty();
  }

  @BothMiddlewares
  void cancellingStopsOnlyThatGoal(Peer.Kind kind) throws Exception {
    meet(kind);
    var other = client.send(new Steps(50, 0, true), LONG, each -> {});
    var goal = send(new Steps(ENDLESS, 0, false), LONG);
    eventually().until(() -> !feedback.isEmpty());
    goal.cancel(false);
    peer.awaitEvent("canceled");
    assertThat(awaited(other).succeeded()).isTrue();
  }

  @BothMiddlewares
  void aGoalCancelledBeforeItIsAcceptedIsCancelledAfterwards(Peer.Kind kind) throws Exception {
    meet(kind);
    var goal = send(new Steps(ENDLESS, 700, false), LONG);
    peer.awaitEvent("offered");
    goal.cancel(false);
    peer.awaitEvent("canceled");
    assertThat(peer.events()).containsExactly("offered", "accepted", "canceled");
  }

  @BothMiddlewares
  void aRefusalWithTheCodeOfSuccessIsReported(Peer.Kind kind) throws Exception {
    meet(kind);
    GoalRun<Count> goal = client.start(new Steps(77, 0, true), LONG, feedback::add);
    peer.awaitEvent("accepted");
    goal.outcome.cancel(false);
    awaited(goal.ended);
    assertThat(problems).singleElement().asString().contains("the server refused to cancel");
  }

  @BothMiddlewares
  void aGoalAcceptedAfterTheTimeoutEndsBeforeTheNextIsSent(Peer.Kind kind) throws Exception {
    meet(kind);
    assertThat(failureOf(send(new Steps(ENDLESS, 1000, false), SHORT))).contains("did not answer");
    var unused = send(new Steps(-1, 0, true), LONG);
    peer.awaitEvent("rejected");
    assertThat(peer.events())
        .containsExactly("offered", "accepted", "canceled", "offered", "rejected");
  }

  @BothMiddlewares
  void aQuietServerMayTakeLongerThanTheTimeout(Peer.Kind kind) throws Exception {
    meet(kind);
    assertThat(awaited(send(new Steps(150, 0, true), SECOND)).succeeded()).isTrue();
  }

  @BothMiddlewares
  void aCrashFailsTheGoalByItsSilenceNotByTheLease(Peer.Kind kind) throws Exception {
    meet(kind);
    var goal = send(new Steps(ENDLESS, 0, false), SECOND);
    eventually().until(() -> !feedback.isEmpty());
    peer.kill();
    assertThat(failureOf(goal)).isEqualTo("/count: the server was silent for 1000 ms");
  }

  @BothMiddlewares
  void closingCancelsTheGoal(Peer.Kind kind) throws Exception {
    meet(kind);
    var goal = send(new Steps(ENDLESS, 0, true), LONG);
    peer.awaitEvent("accepted");
    ros.close();
    peer.awaitEvent("canceled");
    assertThat(failureOf(goal)).contains("closed");
  }
}
