package org.tickwood.ros2;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/**
 * Finds out whether a node's parameters set {@code use_sim_time}. It is the one parameter that acts
 * on a node which has declared none, and a tree that ignored it would time a simulation wrongly.
 */
final class SimulatedTime {
  private static final String PARAMETER = "use_sim_time";
  private static final String EVERY_NODE = "/**";
  private static final Pattern RULE =
      Pattern.compile("((?<node>\\w+):)?(?<name>[\\w./]+):=(?<value>.*)", Pattern.DOTALL);
  private static final Pattern FALSE = Pattern.compile("[Nn]o?|NO|[Ff]alse|FALSE|[Oo]ff|OFF");

  private record Setting(String value, String place) {}

  /** By the nodes that each is for. As in rclcpp, the last entry that fits a node counts. */
  private final Map<String, Setting> settings = new LinkedHashMap<>();

  void readParameter(String rule) {
    Matcher parts = RULE.matcher(rule);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "'" + rule + "' is not a parameter of the form name:=value");
    }
    if (parts.group("name").equals(PARAMETER)) {
      settings.put(
          below("", Objects.requireNonNullElse(parts.group("node"), EVERY_NODE)),
          new Setting(parts.group("value").strip(), "-p " + rule));
    }
  }

  void readFile(Path file) {
    LoaderOptions options = new LoaderOptions();
    // Launch files tag lists as Python's tuples. No object is made from a tag here.
    options.setTagInspector(tag -> true);
    options.setMaxAliasesForCollections(0); // rcl refuses aliases too.
    try (Reader text = Files.newBufferedReader(file)) {
      new Yaml(options).composeAll(text).forEach(document -> readNodes(file, "", document));
    } catch (MarkedYAMLException e) {
      throw new IllegalArgumentException(
          file + ":" + (e.getProblemMark().getLine() + 1) + ": " + e.getProblem(), e);
    } catch (IOException | YAMLException e) {
      throw new IllegalArgumentException("cannot read the parameter file " + file + ": " + e, e);
    }
  }

  /** The keys above {@code ros__parameters} spell the name of a node. */
  private void readNodes(Path file, String nodes, Node level) {
    for (NodeTuple entry : entriesOf(level)) {
      String key = textOf(entry.getKeyNode());
      if (key.equals("ros__parameters")) {
        readParameters(file, nodes, entry.getValueNode());
      } else {
        readNodes(file, below(nodes, key), entry.getValueNode());
      }
    }
  }

  private void readParameters(Path file, String nodes, Node parameters) {
    for (NodeTuple entry : entriesOf(parameters)) {
      if (textOf(entry.getKeyNode()).equals(PARAMETER)) {
        String place = file + ":" + (entry.getKeyNode().getStartMark().getLine() + 1);
        settings.put(nodes, new Setting(textOf(entry.getValueNode()), place));
      }
    }
  }

  private static Iterable<NodeTuple> entriesOf(Node node) {
    return node instanceof MappingNode mapping ? mapping.getValue() : List.of();
  }

  private static String textOf(Node node) {
    return node instanceof ScalarNode scalar ? scalar.getValue() : "";
  }

  private static String below(String namespace, String name) {
    return (namespace + "/" + name).replaceAll("/+", "/");
  }

  /** Throws unless the node with this absolute name is to run on real time. */
  void refuseFor(String node) {
    settings.entrySet().stream()
        .filter(entry -> node.matches(regexOf(entry.getKey())))
        .map(Map.Entry::getValue)
        .reduce((earlier, later) -> later)
        .filter(setting -> !FALSE.matcher(setting.value()).matches())
        .ifPresent(
            setting -> {
              throw new IllegalArgumentException(
                  "%s: %s is not supported, because timers and the age of messages do not follow"
                          .formatted(setting.place(), PARAMETER)
                      + " /clock; set it to false for "
                      + node);
            });
  }

  private static String regexOf(String nodes) {
    return Arrays.stream(nodes.split("/", -1))
        .skip(1)
        .map(
            part ->
                switch (part) {
                  case "**" -> "(/\\w+)*";
                  case "*" -> "/\\w+";
                  default -> "/" + Pattern.quote(part);
                })
        .collect(Collectors.joining());
  }
}
