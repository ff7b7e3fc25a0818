package org.tickwood.testkit.scenario;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;

/**
 * A call as a trace shows it, of which all but the leaf's name may be left out.
 *
 * @param inputs each as {@code port=value}
 */
record CallPattern(
    String text, String name, @Nullable String status, List<String> inputs, Span span) {
  private static final Pattern STATUS =
      Pattern.compile(" (SUCCESS|FAILURE|RUNNING|HALTED|STOPPING|STOPPED)(?= [^ =]++=|$)");
  private static final Pattern BEFORE_INPUT = Pattern.compile(" (?=[^ =]++=)");

  static CallPattern of(Json json) {
    String text = json.text().strip();
    Matcher status = STATUS.matcher(text);
    boolean hasStatus = status.find();
    List<String> parts = split(hasStatus ? text.substring(status.end()) : text);
    return new CallPattern(
        text,
        hasStatus ? text.substring(0, status.start()) : parts.get(0),
        hasStatus ? status.group(1) : null,
        parts.subList(1, parts.size()),
        json.span());
  }

  /** What stands before the first input, and then each input. */
  private static List<String> split(String text) {
    return List.of(BEFORE_INPUT.split(text, -1));
  }

  boolean matches(String call) {
    if (!call.startsWith(name)) {
      return false;
    }
    Matcher got = STATUS.matcher(call).region(name.length(), call.length());
    return got.lookingAt()
        && (status == null || status.equals(got.group(1)))
        && split(call.substring(got.end())).containsAll(inputs);
  }

  /** A misspelt pattern matches nothing, and so would pass where a call is ruled out. */
  Optional<Finding> misfit(Scenario scenario, Plan plan) {
    Set<String> names = new TreeSet<>();
    Set<String> ports = new TreeSet<>();
    for (PlanNode node : plan.nodes()) {
      boolean isStub = scenario.stubs(node) && node.model().category().isLeaf();
      if (isStub || Calls.isJavaLeaf(node)) {
        names.add(node.name());
      }
      if (isStub && node.name().equals(name)) {
        ports.addAll(StubLeaf.shownInputsOf(node.written(), node.model()));
      }
    }
    if (!names.contains(name)) {
      return Optional.of(
          Json.fault(span, "no leaf that makes calls is named '" + name + "'")
              .suggesting(Json.advice(name, names)));
    }
    return inputs.stream()
        .map(input -> input.substring(0, input.indexOf('=')))
        .filter(port -> !ports.contains(port))
        .findFirst()
        .map(
            port ->
                Json.fault(span, "the calls of '" + name + "' show no input '" + port + "'")
                    .suggesting(Json.advice(port, ports)));
  }
}
