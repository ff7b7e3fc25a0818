package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.SUCCESS;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.std_msgs.msg.Bool;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.xml.XmlReader;

class FeedTest extends Faked {
  private final VirtualClock clock = new VirtualClock();
  private final Nodes nodes =
      new Nodes()
          .condition(
              "IsReleased",
              ports -> {
                var stop = new TopicInput<>(ports, "stop", Bool.class);
                return view -> {
                  Bool pressed = stop.fresh(view, 100);
                  return pressed != null && !pressed.data();
                };
              });

  private Instance load(String xml) {
    return new Loader(nodes)
        .entry("stop_pressed", false)
        .load(XmlReader.read("t", xml))
        .newInstance(null, clock);
  }

  private Subscription feed(Instance robot) {
    return ros.feed("emergency_stop", Bool.class, Qos.RELIABLE)
        .into("stop")
        .into("stop_now", Bool::data)
        .signalling("stop_pressed", Bool::data)
        .raising("stop_changed")
        .start(robot.mailbox());
  }

  private void publish(boolean pressed) {
    dds.publish("/emergency_stop", Codec.of(Bool.class).encode(new Bool(pressed)));
  }

  @Test
  void aValueIsStaleBeforeTheFirstMessageAndAfterSilence() {
    Instance robot = load("<IsReleased stop='{stop}'/>");
    feed(robot);
    assertThat(robot.tick()).isEqualTo(FAILURE);
    publish(false);
    assertThat(robot.get("stop")).as("until a tick begins").isNull();
    clock.advance(Duration.ofMillis(100));
    assertThat(robot.tick()).isEqualTo(SUCCESS);
    clock.advance(Duration.ofNanos(1));
    assertThat(robot.tick()).isEqualTo(FAILURE);
    publish(false);
    assertThat(robot.tick()).isEqualTo(SUCCESS);
  }

  @Test
  void aPulseBetweenTwoTicksIsSeenOnlyAsASignal() {
    Instance robot = load("<ScriptCondition code='stop_pressed'/>");
    feed(robot);
    publish(true);
    publish(false);
    assertThat(robot.tick()).isEqualTo(SUCCESS);
    assertThat(robot.get("stop_now")).isEqualTo(false);
    assertThat(robot.tick()).isEqualTo(FAILURE);
  }

  @Test
  void aMisspeltSignalIsRefusedBeforeAnyMessage() {
    Instance robot = load("<ScriptCondition code='stop_pressed'/>");
    Feed<Bool> feed =
        ros.feed("stop", Bool.class, Qos.RELIABLE).signalling("stop_presed", Bool::data);

    assertThatThrownBy(() -> feed.start(robot.mailbox())).hasMessageContaining("'stop_pressed'?");
  }

  @Test
  void messagesThatMeetAClosedInstanceAreNoProblem() {
    Instance robot = load("<IsReleased stop='{stop}'/>");
    Subscription topic =
        ros.feed("emergency_stop", Bool.class, Qos.RELIABLE)
            .into(
                "stop",
                message -> {
                  robot.close();
                  return new Received(message, 0);
                })
            .start(robot.mailbox());
    publish(true);
    publish(false);
    assertThat(robot.mailbox().isClosed()).isTrue();
    assertThat(topic.dropped()).isZero();
    assertThat(problems).isEmpty();
  }

  @Test
  void aMessageEndsACachedResult() {
    AtomicBoolean outside = new AtomicBoolean(true);
    nodes.condition("Outside", ports -> view -> outside.get());
    Instance robot =
        load(
            "<KeepRunningUntilFailure><Outside"
                + " _cache_on='stop_changed'/></KeepRunningUntilFailure>");
    feed(robot);
    robot.tick();
    outside.set(false);
    assertThat(robot.tick()).isEqualTo(Status.RUNNING);
    publish(true);
    assertThat(robot.tick()).isEqualTo(FAILURE);
  }

  @Test
  void malformedMessagesNeitherChangeNorRefreshTheValueAndDoNotFloodTheLog() {
    Instance robot = load("<IsReleased stop='{stop}'/>");
    Subscription topic = feed(robot);
    publish(false);
    clock.advance(Duration.ofSeconds(1));
    for (int i = 0; i < 1000; i++) {
      dds.publish("/emergency_stop", new byte[] {0, 1, 0, 0, 7});
    }
    assertThat(robot.tick()).isEqualTo(FAILURE);
    assertThat(robot.get("stop")).isEqualTo(new Received(new Bool(false), 0));
    assertThat(topic.dropped()).isEqualTo(1000);
    assertThat(problems)
        .hasSizeLessThan(20)
        .startsWith(
            "/emergency_stop: dropped a message (1 so far): it is malformed: data: a bool is 7, not"
                + " 0 or 1");
  }

  @Test
  void readingATopicIsProvedHarmless() {
    assertThat(nodes.verdicts().get("IsReleased").level())
        .isNotIn(Verdict.Level.EFFECT, Verdict.Level.UNPROVEN);
  }

  @Test
  void aConditionMayNeitherPublishNorCallNorSendAGoal() {
    var publisher = ros.publisher("out", Bool.class, Qos.RELIABLE);
    var add = ros.serviceClient("add", PeerTypes.ADD);
    var count = ros.actionClient("count", PeerTypes.COUNT);
    Map<String, Condition> conditions =
        Map.of(
            "Publisher.publish",
            view -> {
              publisher.publish(new Bool(true));
              return true;
            },
            "ServiceClient.call",
            view -> add.call(PeerTypes.IGNORED, Waiting.LONG).isDone(),
            "ActionClient.send",
            view -> count.send(new PeerTypes.Steps(1, 0, true), Waiting.LONG, each -> {}).isDone());
    conditions.forEach(
        (effect, condition) ->
            assertThatThrownBy(() -> nodes.condition("Sly", ports -> condition))
                .hasMessageContainingAll("'Sly' is refused", effect));
    nodes.condition("IsHeard", ports -> view -> publisher.subscribers() > 0);
  }

  @Test
  void askingForTheDropsDoesNotWaitForTheirReport() throws Exception {
    CompletableFuture<String> reported = new CompletableFuture<>();
    CompletableFuture<Boolean> logged = new CompletableFuture<>();
    try (Ros2 slowLog =
        new Ros2(
            Ros2Settings.of("test", Map.of()),
            dds,
            problem -> {
              reported.complete(problem);
              logged.join();
            })) {
      Subscription topic = slowLog.subscribe("stop", Bool.class, Qos.RELIABLE, message -> {});
      new Thread(() -> dds.publish("/stop", new byte[0])).start();
      Waiting.awaited(reported);
      assertThat(Waiting.awaited(CompletableFuture.supplyAsync(topic::dropped))).isEqualTo(1);
    } finally {
      logged.complete(true);
    }
  }
}
