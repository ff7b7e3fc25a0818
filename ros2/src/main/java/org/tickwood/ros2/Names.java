package org.tickwood.ros2;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.ros2.transport.Transport.Endpoint;

/** The grammar of ROS names, and the DDS names that both middlewares make of them. */
final class Names {
  static final String TOKEN = "[A-Za-z_]\\w*";

  /** Before the name in a remapping, each limits it to one kind of name. */
  static final String TOPICS_ONLY = "rostopic://";

  static final String SERVICES_ONLY = "rosservice://";

  private static final Pattern ABSOLUTE = Pattern.compile("(/" + TOKEN + ")++");
  private static final Pattern TYPE = Pattern.compile("(\\w+)/(msg|srv|action)/(\\w+)");

  /** ROS keeps 10. Many agents may share one client, and then more calls are under way. */
  private static final Qos SERVICE = Qos.RELIABLE.withDepth(256);

  private Names() {}

  static void checkNode(String namespace, String node) {
    if (!node.matches(TOKEN)) {
      throw invalid(node, "node name");
    }
    if (!namespace.equals("/") && !ABSOLUTE.matcher(namespace).matches()) {
      throw invalid(namespace, "namespace");
    }
  }

  static String expand(String namespace, String node, String name) {
    String base = namespace.equals("/") ? "/" : namespace + "/";
    boolean isPrivate = name.equals("~") || name.startsWith("~/");
    String absolute =
        name.startsWith("/") ? name : isPrivate ? base + node + name.substring(1) : base + name;
    if (!ABSOLUTE.matcher(absolute).matches()) {
      throw invalid(name, "name");
    }
    return absolute;
  }

  private static IllegalArgumentException invalid(String name, String what) {
    return new IllegalArgumentException(
        "'%s' is not a ROS %s: each part is a letter or '_', then letters, digits or '_'"
            .formatted(name, what));
  }

  static Endpoint topic(String name, TypeDescription type, Qos qos) {
    return endpoint("rt" + name, type, qos, "");
  }

  static Endpoint requests(String service, ServiceDescription type, String userData) {
    return endpoint("rq" + service + "Request", type.request(), SERVICE, userData);
  }

  static Endpoint replies(String service, ServiceDescription type, String userData) {
    return endpoint("rr" + service + "Reply", type.response(), SERVICE, userData);
  }

  private static Endpoint endpoint(String topic, TypeDescription type, Qos qos, String userData) {
    String hash = type.hash().map(each -> "typehash=" + each + ";").orElse("");
    return new Endpoint(topic, ddsType(type.name()), qos, userData + hash);
  }

  private static String ddsType(String type) {
    Matcher parts = TYPE.matcher(type);
    if (!parts.matches()) {
      throw new IllegalArgumentException("'" + type + "' is not of the form pkg/msg/Name");
    }
    return parts.replaceFirst("$1::$2::dds_::$3_");
  }
}
