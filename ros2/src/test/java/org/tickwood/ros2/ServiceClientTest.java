package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tickwood.ros2.FakeTransport.CYCLONE_DDS;
import static org.tickwood.ros2.FakeTransport.FAST_DDS;
import static org.tickwood.ros2.FakeTransport.append;
import static org.tickwood.ros2.Waiting.LONG;
import static org.tickwood.ros2.Waiting.awaited;
import static org.tickwood.ros2.Waiting.failureOf;

import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tickwood.ros2.PeerTypes.Addends;
import org.tickwood.ros2.PeerTypes.Count;
import org.tickwood.ros2.PeerTypes.Sum;
import org.tickwood.ros2.cdr.CdrReader;
import org.tickwood.ros2.cdr.CdrWriter;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport.Endpoint;
import org.tickwood.ros2.transport.Transport.Sample;

class ServiceClientTest extends Faked {
  private static final String ONE_AND_TWO = "01000000000000000200000000000000";

  private final ServiceClient<Addends, Sum> add = ros.serviceClient("add", PeerTypes.ADD);

  private CompletableFuture<Sum> call(Guid... servers) {
    Stream.of(servers).forEach(server -> dds.serve("/add", server, true));
    return add.call(new Addends(1, 2), LONG);
  }

  @Test
  void usesTheNamesOfRmw() {
    assertThat(dds.endpoints)
        .extracting(Endpoint::topic, Endpoint::type)
        .containsExactly(
            tuple("rq/addRequest", "peer_msgs::srv::dds_::Add_Request_"),
            tuple("rr/addReply", "peer_msgs::srv::dds_::Add_Response_"));
  }

  @Test
  void fastDdsGetsABareRequestAndOnlyOurReplyCounts() throws Exception {
    CompletableFuture<Sum> sum = call(FAST_DDS);
    byte[] wrong = append(new CdrWriter(), new Sum(99));
    FakeTransport.Written request = dds.nextRequest("/add");
    dds.deliver("rr/addReply", new Sample(wrong, FAST_DDS, new Guid(2, 2), request.number()));
    dds.reply("/add", request, new Sum(3));
    assertThat(request.hex()).isEqualTo("00010000" + ONE_AND_TWO);
    assertThat(awaited(sum)).isEqualTo(new Sum(3));
  }

  @Test
  void cycloneGetsAHeaderAndOnlyOurReplyCounts() throws Exception {
    CompletableFuture<Sum> sum = call(CYCLONE_DDS);
    String request = dds.nextRequest("/add").hex();
    assertThat(request).matches("00010000.{16}0100000000000000" + ONE_AND_TWO);
    long client = new CdrReader(HexFormat.of().parseHex(request)).readLong();
    for (long[] reply : new long[][] {{client + 1, 1, 99}, {client, 2, 99}, {client, 1, 3}}) {
      byte[] payload =
          append(new CdrWriter().writeLong(reply[0]).writeLong(reply[1]), new Sum(reply[2]));
      dds.deliver("rr/addReply", new Sample(payload, CYCLONE_DDS, CYCLONE_DDS, 0));
    }
    assertThat(awaited(sum)).isEqualTo(new Sum(3));
  }

  @Test
  void anUnknownMiddlewareIsSentNothing() {
    assertThat(failureOf(call(new Guid(0x0101L << 48, 1))))
        .startsWith("/add: its server runs an unknown middleware (DDS vendor 0101)");
    assertThat(dds.requests("/add")).isEmpty();
  }

  @Test
  void aMalformedReplyFailsItsCall() throws Exception {
    CompletableFuture<Sum> sum = call(FAST_DDS);
    dds.answer("/add", new Count(3));
    assertThat(failureOf(sum))
        .isEqualTo("/add: the reply is malformed: sum: the message ends too early");
  }

  @Test
  void aCallThatTimedOutOrWasCancelledIsNotSentToALateServer() throws Exception {
    assertThat(failureOf(add.call(new Addends(7, 7), Duration.ofMillis(20))))
        .isEqualTo("/add: found no server of type peer_msgs/srv/Add within 20 ms");
    add.call(new Addends(8, 8), LONG).cancel(false);
    var unused = call(FAST_DDS);
    assertThat(dds.nextRequest("/add").hex()).endsWith(ONE_AND_TWO);
  }

  @Test
  void closingFailsCallsBeforeAndAfter() {
    CompletableFuture<Sum> before = call();
    ros.close();
    assertThat(List.of(failureOf(before), failureOf(call())))
        .containsOnly("the connection to ROS 2 is closed");
  }
}
