package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SUCCESS;
import static org.tickwood.ros2.Waiting.awaited;
import static org.tickwood.ros2.Waiting.eventually;

import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tickwood.Crowd;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Runner;
import org.tickwood.model.Status;
import org.tickwood.node.IntOutput;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.ros2.FakeTransport.Written;
import org.tickwood.ros2.PeerTypes.Addends;
import org.tickwood.ros2.PeerTypes.Count;
import org.tickwood.ros2.PeerTypes.Steps;
import org.tickwood.xml.XmlReader;

class RemoteNodeTest extends Faked {
  private final Nodes nodes =
      new Nodes()
          .longAction(
              "Add",
              ros.serviceClient("add", PeerTypes.ADD).node(ports -> view -> new Addends(1, 2)))
          .longAction("Count", ros.actionClient("count", PeerTypes.COUNT).node(Counting::new));

  private static final class Counting implements ActionGoal<Steps, Count, Count> {
    private final IntOutput progress;

    Counting(Ports ports) {
      progress = ports.outputInt("progress");
    }

    @Override
    public Steps goal(View view) {
      return new Steps(5, 0, false);
    }

    @Override
    public void feedback(Tick tick, Count feedback) {
      progress.set(tick, feedback.count());
    }
  }

  private Instance load(String xml) {
    return new Loader(nodes).load(XmlReader.read("t", xml)).newInstance();
  }

  /** With this period, only a wake-up can bring the second tick. */
  private static Future<Status> run(Instance robot) {
    return CompletableFuture.supplyAsync(
        () -> new Runner(robot, Duration.ofHours(1)).run().orElseThrow());
  }

  private void feedback(Written offer, int count) {
    String headerAndId = offer.hex().substring(0, 2 * (4 + 16));
    dds.publish(
        "/count/_action/feedback",
        HexFormat.of().parseHex(headerAndId + "%02x000000".formatted(count)));
  }

  @Test
  void anAnswerWakesTheRunner() throws Exception {
    dds.serve("/add", FakeTransport.FAST_DDS, true);
    Future<Status> status = run(load("<Add timeout_ms='20000'/>"));
    dds.answer("/add", new PeerTypes.Sum(3));
    assertThat(awaited(status)).isEqualTo(SUCCESS);
  }

  @Test
  void aMissingServerGivesFailureWithTheCause() throws Exception {
    Instance robot =
        load(
            "<Fallback><Add timeout_ms='20' error='{a}'/><Count timeout_ms='20'"
                + " error='{b}'/></Fallback>");
    assertThat(awaited(run(robot))).isEqualTo(FAILURE);
    assertThat(robot.get("a"))
        .isEqualTo("/add: found no server of type peer_msgs/srv/Add within 20 ms");
    assertThat(robot.get("b")).asString().contains("/count", "found no server");
    eventually().until(() -> problems.size() == 2);
  }

  @Test
  void anAbortedGoalGivesFailureWithTheCause() throws Exception {
    dds.serveAction("/count");
    Instance robot = load("<Count timeout_ms='20000' error='{error}'/>");
    Future<Status> status = run(robot);
    dds.answer(SEND_GOAL, ACCEPTED);
    dds.answer(GET_RESULT, new Result(6, 0));
    assertThat(awaited(status)).isEqualTo(FAILURE);
    assertThat(robot.get("error")).isEqualTo("/count: the server aborted the goal");
  }

  @Test
  void aGoalSleepsUntilFeedbackOrItsResultComes() throws Exception {
    dds.serveAction("/count");
    Instance robot = load("<Count timeout_ms='20000' progress='{progress}'/>");
    Crowd crowd = new Crowd();
    crowd.add(robot);
    eventually().until(() -> crowd.tick() == 0);
    Written offer = dds.nextRequest(SEND_GOAL);
    feedback(offer, 7);
    eventually().until(() -> crowd.tick() == 0 && Objects.equals(robot.get("progress"), 7));
    dds.reply(SEND_GOAL, offer, ACCEPTED);
    dds.answer(GET_RESULT, new Result(4, 5));
    eventually().until(() -> crowd.tick() == 1);
  }

  @Test
  void aHaltCancelsTheGoalWhoseFeedbackThenReachesNobody() throws Exception {
    dds.serveAction("/count");
    Instance robot = load("<Count timeout_ms='20000' progress='{progress}'/>");
    assertThat(robot.tick()).isEqualTo(RUNNING);
    Written first = dds.nextRequest(SEND_GOAL);
    feedback(first, 1);
    robot.tick();
    assertThat(robot.get("progress")).isEqualTo(1);

    feedback(first, 2);
    robot.halt();
    assertThat(goalOf(agreeToCancel())).isEqualTo(goalOf(first));
    dds.answer(GET_RESULT, CANCELED);
    eventually().until(() -> robot.tick() == RUNNING && !dds.requests(SEND_GOAL).isEmpty());
    feedback(first, 3);
    robot.tick();
    assertThat(robot.get("progress")).isEqualTo(1);

    dds.answer(SEND_GOAL, ACCEPTED);
    dds.answer(GET_RESULT, new Result(4, 5));
    eventually().until(() -> robot.tick() == SUCCESS);
  }

  @Test
  void aGoalWhoseResultNeverArrivesFailsAlthoughItsServerIsWell() throws Exception {
    dds.serveAction("/count");
    Instance robot = load("<Count timeout_ms='1000' error='{error}'/>");
    robot.tick();
    Written offer = dds.answer(SEND_GOAL, ACCEPTED);
    publishStatus(offer, 4);

    eventually()
        .until(
            () -> {
              feedback(offer, 1);
              return robot.tick() == FAILURE;
            });
    assertThat(robot.get("error")).asString().startsWith("/count: the goal has ended, but");
  }

  @Test
  void closingAtOnceLosesNoWarning() {
    List<String> heard = new CopyOnWriteArrayList<>();
    Connection connection = new Connection(dds, heard::add);
    CompletableFuture<Boolean> closing = connection.promise();
    connection.execute(() -> closing.exceptionally(closed -> true).join());
    IntStream.range(0, 1000).forEach(i -> connection.execute(() -> connection.report("failed")));
    connection.close();

    assertThat(heard).hasSize(1000);
  }
}
