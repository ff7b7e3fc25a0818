package org.tickwood.ros2.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicLong;
import org.tickwood.ros2.transport.Transport.Endpoint;

/** Fast DDS takes its settings as XML profiles, whose names must be unique in the process. */
final class Profiles {
  record Profile(String name, String xml) {}

  private static final AtomicLong COUNT = new AtomicLong();

  private Profiles() {}

  /**
   * Shared memory stays off: it reaches across network namespaces, and outlives a crash. The socket
   * asks for a large buffer, since the fragments of one map overflow the usual 200 KB.
   */
  static Profile participant(int domainId, boolean localhostOnly) {
    // Peers that keep to localhost find each other by multicast, or by trying 32 unicast ports.
    String localInterface =
        """
        <interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>
        <maxInitialPeersRange>32</maxInitialPeersRange>
        """;
    String localPeers =
        """
        <initialPeersList>
          <locator><udpv4><address>239.255.0.1</address><port>%d</port></udpv4></locator>
          <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
        </initialPeersList>
        """
            .formatted(7400 + 250 * domainId);
    String name = nextName();
    return profile(
        name,
        """
        <transport_descriptors><transport_descriptor>
          <transport_id>%1$s</transport_id><type>UDPv4</type>
          <receiveBufferSize>4194304</receiveBufferSize>%3$s
        </transport_descriptor></transport_descriptors>
        <participant profile_name="%1$s">
          <domainId>%2$s</domainId>
          <rtps>
            <builtin>
              <discovery_config>
                <leaseDuration><sec>10</sec></leaseDuration>
                <leaseAnnouncement><sec>1</sec></leaseAnnouncement>
              </discovery_config>%4$s
            </builtin>
            <userTransports><transport_id>%1$s</transport_id></userTransports>
            <useBuiltinTransports>false</useBuiltinTransports>
          </rtps>
        </participant>
        """
            .formatted(
                name,
                domainId,
                localhostOnly ? localInterface : "",
                localhostOnly ? localPeers : ""));
  }

  /** A lost datagram is noticed at the next heartbeat, which by default is three seconds away. */
  static Profile writer(Endpoint endpoint) {
    return endpoint(
        "data_writer",
        endpoint,
        """
        <times><heartbeatPeriod><sec>0</sec><nanosec>50000000</nanosec></heartbeatPeriod></times>
        <historyMemoryPolicy>DYNAMIC</historyMemoryPolicy>
        """);
  }

  /**
   * Only this memory policy makes Fast DDS refuse a message that is larger than its type. The
   * binding copies whatever it is given, so any other lets a peer overrun our buffer.
   */
  static Profile reader(Endpoint endpoint) {
    return endpoint(
        "data_reader", endpoint, "<historyMemoryPolicy>PREALLOCATED</historyMemoryPolicy>");
  }

  private static Profile endpoint(String tag, Endpoint endpoint, String more) {
    Qos qos = endpoint.qos();
    String userData = HexFormat.ofDelimiter(".").formatHex(endpoint.userData().getBytes(UTF_8));
    String name = nextName();
    return profile(
        name,
        """
        <%1$s profile_name="%2$s">
          <topic>
            <kind>NO_KEY</kind><name>%3$s</name><dataType>%4$s</dataType>
            <historyQos><kind>KEEP_LAST</kind><depth>%5$s</depth></historyQos>
            <resourceLimitsQos>
              <max_samples>%5$s</max_samples>
              <max_samples_per_instance>%5$s</max_samples_per_instance>
              <max_instances>1</max_instances>
              <allocated_samples>0</allocated_samples>
            </resourceLimitsQos>
          </topic>
          <qos>
            <reliability><kind>%6$s</kind></reliability>
            <durability><kind>%7$s</kind></durability>%8$s
          </qos>%9$s
        </%1$s>
        """
            .formatted(
                tag,
                name,
                text(endpoint.topic()),
                text(endpoint.type()),
                qos.depth(),
                qos.reliable() ? "RELIABLE" : "BEST_EFFORT",
                qos.transientLocal() ? "TRANSIENT_LOCAL" : "VOLATILE",
                userData.isEmpty() ? "" : "<userData><value>" + userData + "</value></userData>",
                more));
  }

  /** Fast DDS silently cuts a name at 255 characters. */
  private static String text(String name) {
    if (!name.matches("[\\w/:]{1,255}")) {
      throw new IllegalArgumentException(
          "'" + name + "' is not a DDS name: up to 255 letters, digits, '_', '/' and ':'");
    }
    return name;
  }

  private static String nextName() {
    return "tickwood_" + COUNT.incrementAndGet();
  }

  private static Profile profile(String name, String body) {
    return new Profile(name, "<dds><profiles>" + body + "</profiles></dds>");
  }
}
