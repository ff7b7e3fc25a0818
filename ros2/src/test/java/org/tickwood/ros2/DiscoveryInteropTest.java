package org.tickwood.ros2;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.ros2.Waiting.LONG;
import static org.tickwood.ros2.Waiting.SHORT;
import static org.tickwood.ros2.Waiting.awaited;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.ros2.PeerTypes.Addends;
import org.tickwood.ros2.PeerTypes.Sum;

class DiscoveryInteropTest extends Connected {
  /** Where RTPS has the fourth participant of a host listen for announcements. */
  private static final int PORT = 7400 + 250 * Integer.parseInt(Peer.DOMAIN) + 10 + 2 * 3;

  private Ros2 connect(String range, String staticPeers) {
    return connect(
        Ros2Settings.of(
            "test",
            Map.of(
                "ROS_DOMAIN_ID", Peer.DOMAIN,
                "ROS_AUTOMATIC_DISCOVERY_RANGE", range,
                "ROS_STATIC_PEERS", staticPeers)));
  }

  private static String protocolHeardAt(DatagramSocket host, Duration patience) throws IOException {
    byte[] start = new byte[4];
    host.setSoTimeout((int) patience.toMillis());
    host.receive(new DatagramPacket(start, start.length));
    return new String(start, US_ASCII);
  }

  @ParameterizedTest
  @ValueSource(strings = {"SUBNET", "LOCALHOST"})
  void aHostHearsOfUsOnlyIfItIsAStaticPeer(String range) throws IOException {
    DatagramSocket host = closing(new DatagramSocket(new InetSocketAddress("127.0.0.2", PORT)));
    connect(range, "");
    assertThatThrownBy(() -> protocolHeardAt(host, SHORT))
        .isInstanceOf(SocketTimeoutException.class);
    connect(range, "127.0.0.3;127.0.0.2");
    assertThat(protocolHeardAt(host, LONG)).isEqualTo("RTPS");
  }

  @ParameterizedTest
  @CsvSource({
    "LOCALHOST, CYCLONE_DDS_UNICAST",
    "LOCALHOST, FAST_DDS",
    "SUBNET, CYCLONE_DDS_MULTICAST"
  })
  void theRangeStillHoldsBesideStaticPeers(String range, Peer.Kind kind) throws Exception {
    start(kind);
    var add = connect(range, "127.0.0.2").serviceClient("add", PeerTypes.ADD);
    assertThat(awaited(add.call(new Addends(1, 2), LONG))).isEqualTo(new Sum(3));
  }
}
