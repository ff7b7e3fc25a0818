package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SUCCESS;
import static org.tickwood.ros2.Waiting.awaited;
import static org.tickwood.ros2.Waiting.eventually;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Runner;
import org.tickwood.VirtualClock;
import org.tickwood.prove.Result;
import org.tickwood.ros2.FakeTransport.Written;
import org.tickwood.ros2.PeerTypes.Addends;
import org.tickwood.ros2.PeerTypes.Steps;
import org.tickwood.xml.XmlReader;

/** A halted goal is stopping until its server reports an end, and what takes over waits. */
class HaltedGoalTest extends Faked {
  private static final String PREEMPTION =
      """
      <ReactiveFallback>
        <Sequence><ScriptCondition code="alarm"/><Count name="flee" timeout_ms="20000"/></Sequence>
        <Count name="patrol" timeout_ms="20000" _stop_ms="20000"/>
      </ReactiveFallback>
      """;

  private final AtomicInteger goals = new AtomicInteger();
  private final VirtualClock clock = new VirtualClock();
  private final Nodes nodes =
      new Nodes()
          .longAction(
              "Add",
              ros.serviceClient("add", PeerTypes.ADD).node(ports -> view -> new Addends(1, 2)))
          .longAction(
              "Count",
              ros.actionClient("count", PeerTypes.COUNT)
                  .node(ports -> view -> new Steps(goals.incrementAndGet(), 0, false)));

  private Loader loader() {
    dds.serveAction("/count");
    return new Loader(nodes).entry("alarm", false);
  }

  private Instance running(String xml) throws InterruptedException {
    Instance robot = loader().load(XmlReader.read("t", xml)).newInstance(null, clock);
    robot.tick();
    dds.answer(SEND_GOAL, ACCEPTED);
    dds.nextRequest(GET_RESULT);
    return robot;
  }

  @Test
  void theNextGoalWaitsForTheResultOfTheHaltedOne() throws Exception {
    Instance robot = running(PREEMPTION);
    robot.set("alarm", true);
    assertThat(robot.tick()).isEqualTo(RUNNING);
    agreeToCancel();
    Written result = dds.nextRequest(GET_RESULT);
    assertThat(robot.tick()).isEqualTo(RUNNING);
    assertThat(goals).hasValue(1);

    dds.reply(GET_RESULT, result, CANCELED);
    eventually().until(() -> robot.tick() == RUNNING && goals.get() == 2);
    assertThat(goalOf(dds.nextRequest(SEND_GOAL))).isNotEqualTo(goalOf(result));
  }

  @Test
  void aGoalThatIsNotCancelledFailsItsSuccessorAtTheDeadline() throws Exception {
    Instance robot =
        running(
            "<Fallback><Timeout msec='1'><Count timeout_ms='20000'/></Timeout><Count/></Fallback>");
    clock.advance(Duration.ofMillis(2));
    assertThat(robot.tick()).isEqualTo(RUNNING);
    dds.answer(CANCEL_GOAL, REFUSED);
    dds.nextRequest(GET_RESULT);
    assertThat(robot.tick()).isEqualTo(RUNNING);

    clock.advance(Duration.ofMillis(5001));
    assertThat(robot.tick()).isEqualTo(FAILURE);
    assertThat(goals).hasValue(1);
  }

  @Test
  void theEndOfTheHaltedGoalWakesTheRunner() throws Exception {
    Instance robot =
        loader()
            .load(XmlReader.read("t", PREEMPTION.replace("_stop_ms=\"20000", "_stop_ms=\"3600000")))
            .newInstance();
    var status = CompletableFuture.supplyAsync(new Runner(robot, Duration.ofHours(1))::run);
    dds.answer(SEND_GOAL, ACCEPTED);
    dds.nextRequest(GET_RESULT);
    robot.mailbox().set("alarm", true);
    agreeToCancel();
    dds.answer(GET_RESULT, CANCELED);
    dds.answer(SEND_GOAL, ACCEPTED);
    dds.answer(GET_RESULT, new Result(4, 2));
    assertThat(awaited(status)).contains(SUCCESS);
  }

  @Test
  void closingAnInstanceWaitsForItsGoalToEnd() throws Exception {
    Instance robot = loader().load(XmlReader.read("t", PREEMPTION)).newInstance();
    var closed =
        CompletableFuture.runAsync(
            () -> {
              robot.tick();
              eventually().until(() -> !dds.requests(SEND_GOAL).isEmpty());
              robot.close();
            });
    agreeToCancel();
    Written result = dds.nextRequest(GET_RESULT);
    assertThat(closed).isNotDone();
    dds.reply(GET_RESULT, result, CANCELED);
    awaited(closed);
    assertThat(problems).isEmpty();
  }

  private Instance callingAService() {
    String xml = PREEMPTION.replace("<Count name=\"patrol\"", "<Add");
    Instance robot = loader().load(XmlReader.read("t", xml)).newInstance(null, clock);
    robot.tick();
    robot.set("alarm", true);
    return robot;
  }

  @Test
  void theNextGoalWaitsForTheAnswerToAHaltedCall() throws Exception {
    dds.serve("/add", FakeTransport.FAST_DDS, true);
    Instance robot = callingAService();
    Written request = dds.nextRequest("/add");
    assertThat(robot.tick()).isEqualTo(RUNNING);
    assertThat(robot.tick()).isEqualTo(RUNNING);
    assertThat(goals).hasValue(0);

    dds.reply("/add", request, new PeerTypes.Sum(3));
    eventually().until(() -> robot.tick() == RUNNING && goals.get() == 1);
    assertThat(problems).isEmpty();
  }

  @Test
  void nothingWaitsForACallThatWasNeverSent() {
    Instance robot = callingAService();
    eventually().until(() -> robot.tick() == RUNNING && goals.get() == 1);
  }

  @Test
  void aReplyThatComesAfterTheCloseIsNoProblem() throws Exception {
    dds.serve("/add", FakeTransport.FAST_DDS, true);
    String xml = "<Add timeout_ms='20000' _stop_ms='1'/>";
    Instance robot = loader().load(XmlReader.read("t", xml)).newInstance();
    robot.tick();
    Written request = dds.nextRequest("/add");
    robot.close();
    dds.reply("/add", request, new PeerTypes.Sum(3));
    ros.close();
    assertThat(problems).isEmpty();
  }
}
