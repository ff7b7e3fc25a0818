package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.ros2.FakeTransport.FAST_DDS;
import static org.tickwood.ros2.Waiting.LONG;
import static org.tickwood.ros2.Waiting.SHORT;
import static org.tickwood.ros2.Waiting.failureOf;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.tickwood.ros2.FakeTransport.Written;
import org.tickwood.ros2.PeerTypes.Count;
import org.tickwood.ros2.PeerTypes.Steps;

class ActionClientTest extends Faked {
  private final ActionClient<Steps, Count, Count> count =
      ros.actionClient("count", PeerTypes.COUNT);

  private CompletableFuture<Outcome<Count>> send(Duration timeout) {
    return count.send(new Steps(5, 0, false), timeout, feedback -> {});
  }

  private CompletableFuture<Outcome<Count>> accepted(Duration timeout) throws Exception {
    dds.serveAction("/count");
    CompletableFuture<Outcome<Count>> goal = send(timeout);
    dds.answer(SEND_GOAL, ACCEPTED);
    return goal;
  }

  @Test
  void noGoalIsSentToAServerThatCouldNotCancelIt() {
    dds.serve(SEND_GOAL, FAST_DDS, true);
    dds.serve(GET_RESULT, FAST_DDS, true);
    assertThat(failureOf(send(SHORT))).contains("found no server");
    assertThat(dds.requests(SEND_GOAL)).isEmpty();
  }

  @Test
  void aGoalCancelledBeforeThereIsAServerIsNeverSent() throws Exception {
    count.send(new Steps(9, 0, false), LONG, feedback -> {}).cancel(false);
    dds.serveAction("/count");
    var unused = send(LONG);
    assertThat(dds.answer(SEND_GOAL, new Acceptance(false, 0, 0)).hex())
        .endsWith("050000000000000000");
    assertThat(dds.requests(CANCEL_GOAL)).isEmpty();
  }

  @Test
  void cancellingIsRepeatedUntilTheServerKnowsTheGoal() throws Exception {
    dds.serveAction("/count");
    CompletableFuture<Outcome<Count>> goal = send(LONG);
    Written offer = dds.nextRequest(SEND_GOAL);
    goal.cancel(false);

    dds.answer(CANCEL_GOAL, UNKNOWN_GOAL);
    dds.reply(SEND_GOAL, offer, ACCEPTED);
    dds.answer(CANCEL_GOAL, UNKNOWN_GOAL);
    Written last = agreeToCancel();

    String headerAndId = offer.hex().substring(0, 2 * (4 + 16));
    assertThat(last.hex()).isEqualTo(headerAndId + "0000000000000000");
    ros.close();
    assertThat(problems).isEmpty();
  }

  @Test
  void aServerThatWasOutOfReachIsToldToCancelWhenItReturns() throws Exception {
    CompletableFuture<Outcome<Count>> goal = accepted(LONG);
    dds.nextRequest(GET_RESULT);
    dds.serve(CANCEL_GOAL, FAST_DDS, false);
    dds.serve(GET_RESULT, FAST_DDS, false);
    assertThat(failureOf(goal)).endsWith("the server went away before it answered");
    assertThat(dds.requests(CANCEL_GOAL)).isEmpty();
    dds.serveAction("/count");
    assertThat(agreeToCancel().number()).isEqualTo(1);
  }

  @Test
  void aSilentServerIsAskedAboutAnotherGoalAndThenGivenUp() throws Exception {
    CompletableFuture<Outcome<Count>> goal = accepted(Duration.ofSeconds(1));
    assertThat(dds.nextRequest(GET_RESULT).hex()).isNotEqualTo(dds.nextRequest(GET_RESULT).hex());
    assertThat(failureOf(goal)).isEqualTo("/count: the server was silent for 1000 ms");
    agreeToCancel();
  }

  @Test
  void cancellingGoesOnIfTheAcceptanceIsLost() throws Exception {
    dds.serveAction("/count");
    CompletableFuture<Outcome<Count>> goal = send(LONG);
    dds.nextRequest(SEND_GOAL);
    goal.cancel(false);

    Written first = dds.answer(CANCEL_GOAL, UNKNOWN_GOAL);
    assertThat(agreeToCancel().hex()).isEqualTo(first.hex());
  }

  @Test
  void cancellingGoesOnIfItsAnswerIsLost() throws Exception {
    dds.serveAction("/count");
    CompletableFuture<Outcome<Count>> goal = send(LONG);
    Written offer = dds.nextRequest(SEND_GOAL);
    goal.cancel(false);

    Written unanswered = dds.nextRequest(CANCEL_GOAL);
    dds.reply(SEND_GOAL, offer, ACCEPTED);
    assertThat(agreeToCancel().hex()).isEqualTo(unanswered.hex());
  }

  @Test
  void aGoalWithAnEndlessTimeoutCanBeCancelled() throws Exception {
    CompletableFuture<Outcome<Count>> goal = accepted(ChronoUnit.FOREVER.getDuration());
    dds.nextRequest(GET_RESULT);
    goal.cancel(false);
    agreeToCancel();
    ros.close();
    assertThat(problems).isEmpty();
  }
}
