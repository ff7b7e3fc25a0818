package org.tickwood.ros2;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program's arguments, read as rcl reads them. */
final class RosArguments {
  private static final String NODE_NAME = "__node";
  private static final String NAMESPACE = "__ns";
  private static final String PATH = "(~|(~?/)?%1$s(/%1$s)*+)".formatted(Names.TOKEN);
  private static final Pattern REMAP_RULE =
      Pattern.compile(
          "((?<node>\\w+):)?(?<from>__node|__name|__ns|(?!__)(%s|%s)?%3$s):=(?<to>%3$s|(?<=__ns:=)/)"
              .formatted(Names.TOPICS_ONLY, Names.SERVICES_ONLY, PATH));
  private static final Pattern LOGGING_SWITCH =
      Pattern.compile("--(en|dis)able-(stdout|rosout|external-lib)-logs");

  /** A rule that names a node holds for that node alone. */
  private record Rule(@Nullable String node, String from, String to) {}

  private final List<Rule> rules = new ArrayList<>();
  private final SimulatedTime simulatedTime = new SimulatedTime();

  RosArguments(List<String> arguments) {
    boolean forRos = false;
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals("--ros-args") || argument.equals("--")) {
        forRos = !argument.equals("--");
      } else if (forRos) {
        readOption(argument, rest);
      } else {
        // rcl still applies a bare rule, which is how ROS 1 wrote them.
        parseRule(argument).ifPresent(rules::add);
      }
    }
  }

  private void readOption(String option, Iterator<String> rest) {
    switch (option) {
      case "-r", "--remap" -> {
        String rule = valueOf(option, rest);
        rules.add(
            parseRule(rule)
                .orElseThrow(
                    () ->
                        new IllegalArgumentException(
                            "'" + rule + "' is not a rule of the form from:=to")));
      }
      case "-p", "--param" -> simulatedTime.readParameter(valueOf(option, rest));
      case "--params-file" -> simulatedTime.readFile(Path.of(valueOf(option, rest)));
      // The JVM has its own logging, and an enclave counts only with security, which is refused.
      case "--log-level", "--log-config-file", "--log-file-name", "-e", "--enclave" -> {
        var unused = valueOf(option, rest);
      }
      default -> {
        if (!LOGGING_SWITCH.matcher(option).matches()) {
          throw new IllegalArgumentException(
              "'%s' is not a ROS argument; put -r before a remapping, -p before a parameter, and --"
                      .formatted(option)
                  + " before the program's own arguments");
        }
      }
    }
  }

  private static String valueOf(String option, Iterator<String> rest) {
    if (!rest.hasNext()) {
      throw new IllegalArgumentException(option + " needs a value after it");
    }
    return rest.next();
  }

  private static Optional<Rule> parseRule(String text) {
    Matcher parts = REMAP_RULE.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String from = parts.group("from").equals("__name") ? NODE_NAME : parts.group("from");
    return Optional.of(new Rule(parts.group("node"), from, parts.group("to")));
  }

  /** Only this rule knows the node by its name in the code. All others use the name it gives. */
  String nodeName(String inCode) {
    return replacement(inCode, NODE_NAME).orElse(inCode);
  }

  Optional<String> namespace(String node) {
    return replacement(node, NAMESPACE);
  }

  Map<String, String> remappings(String node) {
    Map<String, String> names = new LinkedHashMap<>();
    rulesFor(node).forEach(rule -> names.putIfAbsent(rule.from(), rule.to()));
    names.remove(NODE_NAME);
    names.remove(NAMESPACE);
    return names;
  }

  SimulatedTime simulatedTime() {
    return simulatedTime;
  }

  private Optional<String> replacement(String node, String from) {
    return rulesFor(node).filter(rule -> rule.from().equals(from)).map(Rule::to).findFirst();
  }

  private Stream<Rule> rulesFor(String node) {
    return rules.stream().filter(rule -> rule.node() == null || rule.node().equals(node));
  }
}
