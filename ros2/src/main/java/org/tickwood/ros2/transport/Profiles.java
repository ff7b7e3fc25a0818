package org.tickwood.ros2.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.tickwood.ros2.transport.Transport.Endpoint;

/** Fast DDS takes its settings as XML profiles, whose names must be unique in the process. */
final class Profiles {
  record Profile(String name, String xml) {}

  private static final String LOOPBACK_INTERFACE =
      "<interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>";

  /** Given any place to listen for announcements at, Fast DDS adds no multicast group to it. */
  private static final String UNICAST_LISTENING =
      "<metatrafficUnicastLocatorList><locator><udpv4/></locator></metatrafficUnicastLocatorList>";

  private static final AtomicLong COUNT = new AtomicLong();

  private Profiles() {}

  /**
   * Shared memory stays off: it reaches across network namespaces, and outlives a crash. The socket
   * asks for a large buffer, since the fragments of one map overflow the usual 200 KB.
   */
  static Profile participant(int domainId, boolean localhostOnly, List<String> staticPeers) {
    // A static peer may be on any interface. As in ROS, multicast is then given up instead.
    boolean loopbackOnly = localhostOnly && staticPeers.isEmpty();
    boolean multicast = !localhostOnly || loopbackOnly;
    List<String> hosts = new ArrayList<>(staticPeers);
    if (localhostOnly) {
      hosts.add("127.0.0.1");
    }
    String name = nextName();
    return profile(
        name,
        """
        <transport_descriptors><transport_descriptor>
          <transport_id>%1$s</transport_id><type>UDPv4</type>
          <receiveBufferSize>4194304</receiveBufferSize>%3$s
          <maxInitialPeersRange>32</maxInitialPeersRange>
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
                loopbackOnly ? LOOPBACK_INTERFACE : "",
                (multicast ? "" : UNICAST_LISTENING) + initialPeers(domainId, multicast, hosts)));
  }

  /** Where the participant announces itself. At a host it tries the ports of 32 participants. */
  private static String initialPeers(int domainId, boolean multicast, List<String> hosts) {
    if (hosts.isEmpty()) {
      return "";
    }
    StringBuilder list = new StringBuilder("<initialPeersList>");
    if (multicast) {
      list.append(locator("239.255.0.1", 7400 + 250 * domainId));
    }
    hosts.stream().distinct().forEach(host -> list.append(locator(host, 0)));
    return list.append("</initialPeersList>").toString();
  }

  private static String locator(String address, int port) {
    return "<locator><udpv4><address>%s</address><port>%s</port></udpv4></locator>"
        .formatted(address, port);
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
