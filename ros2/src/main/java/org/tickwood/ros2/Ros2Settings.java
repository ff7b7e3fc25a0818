package org.tickwood.ros2;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a node lives and what it calls things.
 *
 * @param remappings from a name in the code to the name that is used instead; the first match wins.
 *     A key that starts with {@code rostopic://} or {@code rosservice://} matches only that kind.
 * @param localhostOnly whether to keep to this machine and the static peers
 * @param staticPeers the names or IPv4 addresses of hosts to look for peers at
 * @param maxMessageBytes the most that any message may have, in or out
 */
public record Ros2Settings(
    String nodeName,
    String namespace,
    Map<String, String> remappings,
    int domainId,
    boolean localhostOnly,
    List<String> staticPeers,
    int maxMessageBytes) {
  /** Above it, the domain's UDP ports would pass 65535. */
  private static final int LAST_DOMAIN = 232;

  private static final int DEFAULT_MESSAGE_BYTES = 4 << 20;
  private static final int MOST_MESSAGE_BYTES = 1 << 30;

  public Ros2Settings {
    namespace = namespace.startsWith("/") ? namespace : "/" + namespace;
    Names.checkNode(namespace, nodeName);
    remappings = Collections.unmodifiableMap(new LinkedHashMap<>(remappings));
    staticPeers = List.copyOf(staticPeers);
    if (domainId < 0 || domainId > LAST_DOMAIN) {
      throw new IllegalArgumentException(
          "the domain ID is " + domainId + ", not from 0 to " + LAST_DOMAIN);
    }
    if (maxMessageBytes < 1 || maxMessageBytes > MOST_MESSAGE_BYTES) {
      throw new IllegalArgumentException("maxMessageBytes must be from 1 to " + MOST_MESSAGE_BYTES);
    }
  }

  /** The settings that this process's environment asks for. */
  public static Ros2Settings of(String nodeName) {
    return of(nodeName, System.getenv());
  }

  /**
   * Reads {@code ROS_DOMAIN_ID}, {@code ROS_LOCALHOST_ONLY}, {@code ROS_AUTOMATIC_DISCOVERY_RANGE},
   * {@code ROS_STATIC_PEERS}, {@code RMW_IMPLEMENTATION} and {@code ROS_SECURITY_ENABLE}, and
   * refuses a value that it cannot honour.
   */
  public static Ros2Settings of(String nodeName, Map<String, String> environment) {
    variable(environment, "RMW_IMPLEMENTATION", "rmw_(fastrtps|fastrtps_dynamic|cyclonedds)_cpp");
    // Whoever asks for DDS security must not be given plain traffic in silence.
    variable(environment, "ROS_SECURITY_ENABLE", "[Ff]alse|FALSE|0");
    String domain = variable(environment, "ROS_DOMAIN_ID", "0[0-7]{0,3}|[1-9][0-9]{0,2}");
    String localhost = variable(environment, "ROS_LOCALHOST_ONLY", "0|1");
    String range =
        variable(environment, "ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST|SUBNET|SYSTEM_DEFAULT");
    List<String> peers = staticPeers(environment);
    if (!peers.isEmpty() && (localhost.equals("1") || range.equals("SYSTEM_DEFAULT"))) {
      throw new IllegalArgumentException(
          "ROS_STATIC_PEERS has no effect in ROS beside %s; unset one of the two"
              .formatted(
                  localhost.equals("1")
                      ? "ROS_LOCALHOST_ONLY=1"
                      : "ROS_AUTOMATIC_DISCOVERY_RANGE=SYSTEM_DEFAULT"));
    }
    return new Ros2Settings(
        nodeName,
        "/",
        Map.of(),
        domain.isEmpty() ? 0 : Integer.decode(domain), // As in rcl, a leading zero means octal.
        localhost.equals("1") || range.equals("LOCALHOST"),
        peers,
        DEFAULT_MESSAGE_BYTES);
  }

  private static List<String> staticPeers(Map<String, String> environment) {
    String value = environment.getOrDefault("ROS_STATIC_PEERS", "");
    List<String> hosts =
        Arrays.stream(value.split(";", -1))
            .map(String::strip)
            .filter(host -> !host.isEmpty())
            .toList();
    if (!hosts.stream().allMatch(host -> host.matches("[\\w.-]+"))) {
      throw new IllegalArgumentException(
          "ROS_STATIC_PEERS is '%s', but must be host names or IPv4 addresses with ';' between them"
              .formatted(value));
    }
    return hosts;
  }

  private static String variable(Map<String, String> environment, String name, String allowed) {
    String value = environment.getOrDefault(name, "").strip();
    if (!value.isEmpty() && !value.matches(allowed)) {
      throw new IllegalArgumentException(
          "%s is '%s', which is not supported; unset it, or make it match %s"
              .formatted(name, value, allowed));
    }
    return value;
  }

  /**
   * Applies what follows {@code --ros-args}, as a launch file passes it: {@code -r __ns:=/robot1},
   * {@code -r __node:=name} and {@code -r from:=to}, each perhaps for one node only.
   *
   * @throws IllegalArgumentException if ROS would refuse an argument, or one asks for {@code
   *     use_sim_time}
   */
  public Ros2Settings withArguments(String... arguments) {
    RosArguments given = new RosArguments(List.of(arguments));
    String name = given.nodeName(nodeName);
    Map<String, String> rules = given.remappings(name);
    remappings.forEach(rules::putIfAbsent);
    String space = given.namespace(name).orElse(namespace);
    Ros2Settings applied =
        new Ros2Settings(name, space, rules, domainId, localhostOnly, staticPeers, maxMessageBytes);
    given.simulatedTime().refuseFor(applied.expand("~"));
    return applied;
  }

  public Ros2Settings withNamespace(String namespace) {
    return new Ros2Settings(
        nodeName, namespace, remappings, domainId, localhostOnly, staticPeers, maxMessageBytes);
  }

  public Ros2Settings withMaxMessageBytes(int maxMessageBytes) {
    return new Ros2Settings(
        nodeName, namespace, remappings, domainId, localhostOnly, staticPeers, maxMessageBytes);
  }

  /** The topic that an absolute, relative or {@code ~/private} name stands for. */
  public String resolve(String name) {
    return resolve(name, Names.TOPICS_ONLY);
  }

  String resolveService(String name) {
    return resolve(name, Names.SERVICES_ONLY);
  }

  private String resolve(String name, String kind) {
    String expanded = expand(name);
    for (Map.Entry<String, String> rule : remappings.entrySet()) {
      String from = rule.getKey().replace(kind, "");
      boolean isForOtherKind = from.contains("://");
      if (!isForOtherKind && expand(from).equals(expanded)) {
        return expand(rule.getValue());
      }
    }
    return expanded;
  }

  private String expand(String name) {
    return Names.expand(namespace, nodeName, name);
  }
}
