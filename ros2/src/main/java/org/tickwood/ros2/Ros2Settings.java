package org.tickwood.ros2;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;

/**
 * Where a node lives and what it calls things.
 *
 * @param remappings from a name in the code to the name that is used instead; the first match wins
 * @param maxMessageBytes the most that any message may have, in or out
 */
public record Ros2Settings(
    String nodeName,
    String namespace,
    Map<String, String> remappings,
    int domainId,
    boolean localhostOnly,
    int maxMessageBytes) {
  /** Above it, the domain's UDP ports would pass 65535. */
  private static final int LAST_DOMAIN = 232;

  private static final int DEFAULT_MESSAGE_BYTES = 4 << 20;
  private static final int MOST_MESSAGE_BYTES = 1 << 30;

  public Ros2Settings {
    namespace = namespace.startsWith("/") ? namespace : "/" + namespace;
    Names.checkNode(namespace, nodeName);
    remappings = Collections.unmodifiableMap(new LinkedHashMap<>(remappings));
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
   * {@code RMW_IMPLEMENTATION} and {@code ROS_SECURITY_ENABLE}, and refuses a value that it cannot
   * honour.
   */
  public static Ros2Settings of(String nodeName, Map<String, String> environment) {
    variable(environment, "RMW_IMPLEMENTATION", "rmw_(fastrtps|fastrtps_dynamic|cyclonedds)_cpp");
    // Whoever asks for DDS security must not be given plain traffic in silence.
    variable(environment, "ROS_SECURITY_ENABLE", "[Ff]alse|FALSE|0");
    String domain = variable(environment, "ROS_DOMAIN_ID", "0[0-7]{0,3}|[1-9][0-9]{0,2}");
    String localhost = variable(environment, "ROS_LOCALHOST_ONLY", "0|1");
    String range =
        variable(environment, "ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST|SUBNET|SYSTEM_DEFAULT");
    return new Ros2Settings(
        nodeName,
        "/",
        Map.of(),
        domain.isEmpty() ? 0 : Integer.decode(domain), // As in rcl, a leading zero means octal.
        localhost.equals("1") || range.equals("LOCALHOST"),
        DEFAULT_MESSAGE_BYTES);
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
   * Applies the rules that follow {@code --ros-args}, as a launch file passes them: {@code -r
   * __ns:=/robot1}, {@code -r __node:=name} and {@code -r from:=to}. Other arguments are ignored.
   */
  public Ros2Settings withArguments(String... arguments) {
    Map<String, String> rules = new LinkedHashMap<>();
    boolean forRos = false;
    for (Iterator<String> rest = List.of(arguments).iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals("--ros-args") || argument.equals("--")) {
        forRos = !argument.equals("--");
      } else if (forRos && (argument.equals("-r") || argument.equals("--remap"))) {
        String rule = rest.hasNext() ? rest.next() : "";
        Matcher parts = Names.REMAP_RULE.matcher(rule);
        if (!parts.matches()) {
          throw new IllegalArgumentException("'" + rule + "' is not a rule of the form from:=to");
        }
        if (parts.group("node") == null || parts.group("node").equals(nodeName)) {
          String from = parts.group("from");
          rules.putIfAbsent(from.equals("__name") ? "__node" : from, parts.group("to"));
        }
      }
    }
    String name = Objects.requireNonNullElse(rules.remove("__node"), nodeName);
    String space = Objects.requireNonNullElse(rules.remove("__ns"), namespace);
    remappings.forEach(rules::putIfAbsent);
    return new Ros2Settings(name, space, rules, domainId, localhostOnly, maxMessageBytes);
  }

  public Ros2Settings withNamespace(String namespace) {
    return new Ros2Settings(
        nodeName, namespace, remappings, domainId, localhostOnly, maxMessageBytes);
  }

  public Ros2Settings withMaxMessageBytes(int maxMessageBytes) {
    return new Ros2Settings(
        nodeName, namespace, remappings, domainId, localhostOnly, maxMessageBytes);
  }

  /** The absolute name that an absolute, relative or {@code ~/private} name stands for. */
  public String resolve(String name) {
    String expanded = Names.expand(namespace, nodeName, name);
    for (Map.Entry<String, String> rule : remappings.entrySet()) {
      if (Names.expand(namespace, nodeName, rule.getKey()).equals(expanded)) {
        return Names.expand(namespace, nodeName, rule.getValue());
      }
    }
    return expanded;
  }
}
