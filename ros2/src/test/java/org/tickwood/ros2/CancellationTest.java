package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.ros2.FakeTransport.FAST_DDS;
import static org.tickwood.ros2.Waiting.LONG;
import static org.tickwood.ros2.Waiting.SHORT;
import static org.tickwood.ros2.Waiting.awaited;
import static org.tickwood.ros2.Waiting.eventually;
import static org.tickwood.ros2.Waiting.failureOf;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.ros2.FakeTransport.Written;
import org.tickwood.ros2.PeerTypes.Count;
import org.tickwood.ros2.PeerTypes.Steps;

/** When a goal that nobody wants any more counts as ended. */
class CancellationTest extends Faked {
  private final ActionClient<Steps, Count, Count> count =
      ros.actionClient("count", PeerTypes.COUNT);

  @BeforeEach
  void serve() {
    dds.serveAction("/count");
  }

  private GoalRun<Count> start(Duration timeout) {
    return count.start(new Steps(5, 0, false), timeout, feedback -> {});
  }

  private GoalRun<Count> cancelledWhileRunning() throws InterruptedException {
    GoalRun<Count> goal = start(LONG);
    dds.answer(SEND_GOAL, ACCEPTED);
    dds.nextRequest(GET_RESULT);
    goal.outcome.cancel(false);
    return goal;
  }

  private void assertEndsOnlyWith(GoalRun<Count> goal, Record result) throws Exception {
    Written request = dds.nextRequest(GET_RESULT);
    assertThat(goal.ended).isNotDone();
    dds.reply(GET_RESULT, request, result);
    assertThat(awaited(goal.ended)).isTrue();
  }

  /** The refusals of rclcpp and of rclpy, and a list that holds only another goal. */
  static Stream<CancelReply> refusals() {
    GoalInfo other = new GoalInfo(Collections.nCopies(16, 7), 0, 0);
    return Stream.of(
        REFUSED, new CancelReply((byte) 0, List.of()), new CancelReply((byte) 0, List.of(other)));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void aRefusalIsReportedAndTheGoalRunsOn(CancelReply refusal) throws Exception {
    GoalRun<Count> goal = cancelledWhileRunning();
    dds.answer(CANCEL_GOAL, refusal);
    assertEndsOnlyWith(goal, new Result(4, 5));
    assertThat(problems)
        .singleElement()
        .asString()
        .matches("/count: the server refused to cancel.*may still be running");
  }

  @Test
  void agreeingToCancelIsNotTheEnd() throws Exception {
    GoalRun<Count> goal = cancelledWhileRunning();
    publishStatus(agreeToCancel(), 3);
    assertEndsOnlyWith(goal, CANCELED);
    assertThat(problems).isEmpty();
  }

  @Test
  void norIsTerminatedWhichRclAlsoSaysOfAGoalThatIsStopping() throws Exception {
    GoalRun<Count> goal = cancelledWhileRunning();
    dds.answer(CANCEL_GOAL, new CancelReply((byte) 3, List.of()));
    assertEndsOnlyWith(goal, CANCELED);
    assertThat(problems).isEmpty();
  }

  @Test
  void theStatusTopicEndsAGoalWhoseResultIsLost() throws Exception {
    GoalRun<Count> goal = cancelledWhileRunning();
    publishStatus(agreeToCancel(), 5);
    assertThat(awaited(goal.ended)).isTrue();
  }

  @Test
  void aResultOfAnotherReleaseStillEndsTheGoal() throws Exception {
    record Longer(byte status, int count, String error) {}

    GoalRun<Count> goal = cancelledWhileRunning();
    agreeToCancel();
    assertEndsOnlyWith(goal, new Longer((byte) 5, 0, "canceled"));
  }

  @Test
  void aGoalWhoseAcceptanceIsLostIsFollowedToItsEnd() throws Exception {
    GoalRun<Count> goal = start(LONG);
    dds.nextRequest(SEND_GOAL);
    goal.outcome.cancel(false);
    agreeToCancel();
    assertEndsOnlyWith(goal, CANCELED);
  }

  @Test
  void aGoalThatIsRejectedAfterTheHaltHasEnded() throws Exception {
    GoalRun<Count> goal = start(LONG);
    Written offer = dds.nextRequest(SEND_GOAL);
    goal.outcome.cancel(false);
    dds.answer(CANCEL_GOAL, UNKNOWN_GOAL);
    dds.reply(SEND_GOAL, offer, new Acceptance(false, 0, 0));
    assertThat(awaited(goal.ended)).isTrue();
  }

  @Test
  void aServerThatRestartsDuringTheStopIsAskedAgain() throws Exception {
    GoalRun<Count> goal = cancelledWhileRunning();
    agreeToCancel();
    dds.nextRequest(GET_RESULT);
    dds.requests(CANCEL_GOAL).clear();
    dds.serve(GET_RESULT, FAST_DDS, false);
    dds.serve(GET_RESULT, FAST_DDS, true);
    for (int denials = 0; denials < 5; denials++) {
      Written request = dds.nextRequest(CANCEL_GOAL);
      assertThat(goal.ended).isNotDone();
      dds.reply(CANCEL_GOAL, request, UNKNOWN_GOAL);
    }
    assertThat(awaited(goal.ended)).isTrue();
  }

  @Test
  void closingWaitsForTheAnswerButNotForTheEnd() throws Exception {
    GoalRun<Count> goal = cancelledWhileRunning();
    agreeToCancel();
    ros.close();
    assertThat(goal.ended).isDone();
    assertThat(problems).isEmpty();
  }

  @Test
  void noGoalIsSentWhileOneThatTimedOutIsBeingCancelled() throws Exception {
    assertThat(failureOf(start(SHORT).outcome)).contains("did not answer");
    Written late = dds.nextRequest(SEND_GOAL);
    assertThat(failureOf(start(Duration.ofMillis(50)).outcome))
        .isEqualTo(
            "/count: the goal was not sent, since an earlier one that failed did not end within 50 ms");

    start(LONG);
    dds.reply(SEND_GOAL, late, ACCEPTED);
    agreeToCancel();
    Written result = dds.nextRequest(GET_RESULT);
    assertThat(dds.requests(SEND_GOAL)).isEmpty();
    dds.reply(GET_RESULT, result, CANCELED);
    assertThat(goalOf(dds.nextRequest(SEND_GOAL))).isNotEqualTo(goalOf(late));
  }

  @Test
  void aRefusalLeavesNoCancellationForTheNextGoalToRace() throws Exception {
    assertThat(failureOf(start(SHORT).outcome)).contains("did not answer");
    start(LONG);
    dds.answer(CANCEL_GOAL, REFUSED);
    eventually().until(() -> dds.requests(SEND_GOAL).size() == 2);
  }
}
