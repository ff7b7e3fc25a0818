package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.ros2.PeerTypes.SAMPLE;
import static org.tickwood.ros2.PeerTypes.numbered;
import static org.tickwood.ros2.Waiting.awaited;
import static org.tickwood.ros2.Waiting.eventually;

import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tickwood.ros2.PeerTypes.Everything;
import org.tickwood.ros2.PeerTypes.Inner;
import org.tickwood.ros2.transport.FastDdsTransport;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.ros2.transport.Transport;

class TopicInteropTest extends Connected {
  private static final TypeDescription TYPE = TypeDescription.of(Everything.class);

  private final BlockingQueue<Everything> received = new LinkedBlockingQueue<>();

  private Everything next() throws InterruptedException {
    return received.poll(Waiting.LONG.toSeconds(), TimeUnit.SECONDS);
  }

  /** Publishes until an echo comes back, since the peer may not have found us yet. */
  private Publisher<Everything> echoing(Ros2 ros, String topic, Qos qos) throws Exception {
    Publisher<Everything> publisher = ros.publisher(topic, Everything.class, qos);
    eventually()
        .until(
            () -> {
              publisher.publish(SAMPLE);
              return !received.isEmpty();
            });
    publisher.publish(numbered(0, 0));
    while (!next().equals(numbered(0, 0))) {
      // Echoes of the sample are still arriving.
    }
    return publisher;
  }

  private Transport rawTransport() {
    return closing(new FastDdsTransport(Peer.settings().domainId(), true, List.of(), 1 << 20));
  }

  @ParameterizedTest
  @EnumSource
  void aLateReaderGetsTheTransientLocalSample(Peer.Kind kind) throws Exception {
    start(kind);
    connect().subscribe("sample", Everything.class, Qos.TRANSIENT_LOCAL, received::add);
    assertThat(next()).isEqualTo(SAMPLE);
  }

  @Test
  void peersAreFoundWithoutLocalhostOnly() throws Exception {
    start(Peer.Kind.CYCLONE_DDS_MULTICAST);
    connect(Ros2Settings.of("test", Map.of("ROS_DOMAIN_ID", Peer.DOMAIN)))
        .subscribe("sample", Everything.class, Qos.TRANSIENT_LOCAL, received::add);
    assertThat(next()).isEqualTo(SAMPLE);
  }

  @BothMiddlewares
  void thePeerEncodesTheSampleAsWeDo(Peer.Kind kind) throws Exception {
    start(kind);
    CompletableFuture<byte[]> payload = new CompletableFuture<>();
    rawTransport()
        .reader(
            Names.topic("/sample", TYPE, Qos.TRANSIENT_LOCAL),
            new Transport.Listener() {
              @Override
              public void received(Transport.Sample sample) {
                payload.complete(sample.payload());
              }
            });
    byte[] expected = PeerTypes.sampleBytes();
    byte[] sent = awaited(payload);
    assertThat(sent.length).isBetween(expected.length, expected.length + 3);
    // The options in the header may count the padding at the end.
    assertThat(HexFormat.of().formatHex(sent, 4, expected.length))
        .isEqualTo(HexFormat.of().formatHex(expected, 4, expected.length));
  }

  @BothMiddlewares
  void everyAlignmentAndALargeMessageSurviveThePeersSerializer(Peer.Kind kind) throws Exception {
    start(kind);
    Ros2 ros = connect();
    ros.subscribe("echo_out", Everything.class, Qos.RELIABLE, received::add);
    Publisher<Everything> publisher = echoing(ros, "echo_in", Qos.RELIABLE);
    // Until its first heartbeat, a reader does not ask for the fragments that it misses.
    Thread.sleep(rawTransport().discoveryLag().toMillis());
    Random random = new Random(8);
    for (int i = 0; i < 200; i++) {
      Everything message =
          PeerTypes.sample(
              i,
              random.doubles(random.nextInt(3)).boxed().toList(),
              "é".repeat(random.nextInt(3)) + "x".repeat(i % 8),
              Collections.nCopies(random.nextInt(3), new Inner(i, i)),
              random.ints(i == 0 ? 500_000 : random.nextInt(5), 0, 256).boxed().toList());
      publisher.publish(message);
      assertThat(next()).isEqualTo(message);
    }
  }

  @BothMiddlewares
  void bestEffortWorksBothWays(Peer.Kind kind) throws Exception {
    start(kind);
    Ros2 ros = connect();
    Subscription echoes =
        ros.subscribe("echo_out", Everything.class, Qos.BEST_EFFORT, received::add);
    Publisher<Everything> unmatched = ros.publisher("echo_in", Everything.class, Qos.BEST_EFFORT);
    Publisher<Everything> publisher = echoing(ros, "echo_lossy", Qos.BEST_EFFORT);
    publisher.publish(SAMPLE);
    assertThat(next()).isEqualTo(SAMPLE);
    assertThat(List.of(echoes.publishers(), publisher.subscribers())).containsOnly(1);
    assertThat(unmatched.subscribers()).isZero();
  }

  @BothMiddlewares
  void aMessageOverTheTopicsLimitIsDroppedAndReported(Peer.Kind kind) throws Exception {
    start(kind);
    Ros2 ros = connect();
    ros.subscribe("echo_out", Everything.class, Qos.RELIABLE.withMaxBytes(500), received::add);
    Publisher<Everything> publisher = echoing(ros, "echo_in", Qos.RELIABLE);
    publisher.publish(numbered(1, 1000));
    publisher.publish(numbered(2, 0));
    assertThat(next().i32()).isEqualTo(2);
    assertThat(problems).last().asString().contains("/echo_out", "over the limit of 500");
  }

  @BothMiddlewares
  void aMessageOverTheConnectionsLimitNeverReachesOurBuffer(Peer.Kind kind) throws Exception {
    start(kind);
    Ros2 small = connect(Peer.settings().withMaxMessageBytes(1000));
    Subscription reliable =
        small.subscribe("echo_out", Everything.class, Qos.RELIABLE, received::add);
    Set<Integer> lossy = ConcurrentHashMap.newKeySet();
    small.subscribe("echo_out", Everything.class, Qos.BEST_EFFORT, each -> lossy.add(each.i32()));
    Publisher<Everything> publisher = echoing(connect(), "echo_in", Qos.RELIABLE);

    long droppedInDiscovery = reliable.dropped();
    publisher.publish(numbered(1, 5_000));
    publisher.publish(numbered(1, 300_000)); // This one comes in fragments.
    publisher.publish(numbered(2, 0));

    assertThat(next().i32()).isEqualTo(2);
    assertThat(reliable.dropped()).isEqualTo(droppedInDiscovery + 2);
    assertThat(problems).last().asString().contains("size limit");
    eventually()
        .until(
            () -> {
              publisher.publish(numbered(3, 0));
              return lossy.contains(3);
            });
    assertThat(lossy).doesNotContain(1);
    assertThatThrownBy(
            () -> small.publisher("x", Everything.class, Qos.RELIABLE).publish(numbered(1, 5_000)))
        .hasMessageContaining("over the limit of 1000");
  }

  @Test
  void aTruncatedMessageIsNotCompletedByTheOneBeforeIt() throws Exception {
    Subscription topic = connect().subscribe("cut", Everything.class, Qos.RELIABLE, received::add);
    Transport.Writer writer =
        rawTransport().writer(Names.topic("/cut", TYPE, Qos.RELIABLE), new Transport.Listener() {});
    byte[] whole = PeerTypes.sampleBytes();
    eventually().until(() -> writer.write(whole) > 0 && !received.isEmpty());

    writer.write(Arrays.copyOf(whole, whole.length - 3));

    eventually().until(() -> !problems.isEmpty());
    assertThat(topic.dropped()).isOne();
    assertThat(received).containsOnly(SAMPLE);
    assertThat(problems).singleElement().asString().contains("/cut", "malformed: blob");
  }

  @Test
  void anotherDomainOrNamespaceHearsNothing() throws Exception {
    start(Peer.Kind.CYCLONE_DDS);
    Ros2 namespaced = connect(Peer.settings().withNamespace("robot1"));
    Ros2 elsewhere =
        connect(Ros2Settings.of("test", Map.of("ROS_DOMAIN_ID", "43", "ROS_LOCALHOST_ONLY", "1")));
    List<Subscription> deaf =
        Stream.of(namespaced, elsewhere)
            .map(ros -> ros.subscribe("sample", Everything.class, Qos.TRANSIENT_LOCAL, each -> {}))
            .toList();
    namespaced.subscribe("/sample", Everything.class, Qos.TRANSIENT_LOCAL, received::add);
    assertThat(next()).isEqualTo(SAMPLE);
    assertThat(deaf).extracting(Subscription::publishers).containsOnly(0);
  }

  @Test
  void subscriptionsComeAndGoWhileMessagesArrive() throws Exception {
    start(Peer.Kind.FAST_DDS);
    Ros2 ros = connect();
    Publisher<Everything> publisher = ros.publisher("own", Everything.class, Qos.TRANSIENT_LOCAL);
    publisher.publish(SAMPLE);
    for (int i = 0; i < 50; i++) {
      Subscription topic =
          ros.subscribe(
              i % 2 == 0 ? "own" : "sample", Everything.class, Qos.TRANSIENT_LOCAL, received::add);
      assertThat(next()).isEqualTo(SAMPLE);
      topic.close();
    }
    ros.close();
    assertThatThrownBy(() -> publisher.publish(SAMPLE)).hasMessageContaining("closed");
  }
}
