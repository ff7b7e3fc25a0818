package org.tickwood.xml.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;

/**
 * Finds where a file would behave differently once it is migrated. Such a finding is fatal if the
 * file itself shows that it would, and a warning if that depends on the program around it.
 */
final class MigrationRisks {
  private static final String SAY_WHICH =
      "say which format the file has, with BTCPP_format on <root> or with --btcpp";

  /** The nodes of version 3 that never halt a child, unless they are halted themselves. */
  private static final Set<String> NEVER_HALT =
      Set.of(
          ("root BehaviorTree Root Sequence SequenceStar Fallback FallbackStar IfThenElse Inverter"
                  + " ForceSuccess ForceFailure Repeat RetryUntilSuccessful RetryUntilSuccesful"
                  + " KeepRunningUntilFailure Delay")
              .split(" "));

  private final Element top;
  private final Function<String, @Nullable NodeModel> models;
  private final List<Element> nodes;
  private final List<Finding> findings = new ArrayList<>();
  private final Map<String, Element> trees = new HashMap<>();
  private final Set<Span> haltable = new HashSet<>();
  private final Set<String> keysInUse = new HashSet<>();
  private boolean hasWarnedOfInout;

  private MigrationRisks(Element top, Function<String, @Nullable NodeModel> models) {
    this.top = top;
    this.models = models;
    this.nodes = top.nodes();
    top.children("BehaviorTree").forEach(tree -> trees.put(tree.value("ID", ""), tree));
    nodes.forEach(this::noteKeys);
  }

  static List<Finding> of(
      Element top, Format format, Function<String, @Nullable NodeModel> models) {
    MigrationRisks risks = new MigrationRisks(top, models);
    risks.checkFormat(format);
    if (format.isOld()) {
      risks.findHaltable();
      risks.nodes.forEach(risks::check);
      risks.checkPrivateKeys();
      risks.checkEntries();
    }
    return risks.findings;
  }

  private void noteKeys(Element node) {
    for (Attribute attribute : node.attributes()) {
      String value = attribute.value();
      boolean isSet = node.type().equals("SetBlackboard") && attribute.name().equals("output_key");
      if (value.endsWith("}") || isSet || directionOf(node, attribute) == Direction.OUTPUT) {
        keysInUse.add(value.replaceAll("^\\$?\\{|}$", ""));
      }
    }
  }

  private Direction directionOf(Element node, Attribute attribute) {
    NodeModel model = models.apply(node.type());
    PortModel port = model == null ? null : model.port(attribute.name());
    return port == null || port.role() != PortModel.Role.VALUE
        ? Direction.UNKNOWN
        : port.direction();
  }

  /** Migrating states the format, so a wrong guess would be there for good. */
  private void checkFormat(Format format) {
    if (format.basis() == Format.Basis.MIXED_SIGNS) {
      report(
          top.span(), Grade.FATAL, "this file has signs of both format 3 and format 4", SAY_WHICH);
    } else if (format.isInDoubt()) {
      for (Attribute remap : nodes.stream().flatMap(Element::remaps).toList()) {
        String value = remap.value();
        boolean isKey = keysInUse.contains(value) || value.equals(remap.name());
        if (!value.isEmpty() && isKey != format.isOld()) {
          String problem = "'%s' is the name of a key in format 3, and a value in format 4";
          report(remap.span(), Grade.FATAL, problem.formatted(value), SAY_WHICH);
        }
      }
    }
  }

  private void findHaltable() {
    Deque<Element> waiting = new ArrayDeque<>();
    nodes.stream()
        .filter(node -> !NEVER_HALT.contains(node.type()))
        .forEach(node -> waiting.addAll(node.children()));
    while (!waiting.isEmpty()) {
      Element node = waiting.remove();
      if (haltable.add(node.span())) {
        waiting.addAll(node.children());
        Element called = trees.get(node.value("ID", node.name()));
        if (called != null) {
          waiting.add(called);
        }
      }
    }
  }

  private void check(Element node) {
    String type = node.type();
    if (type.equals("SequenceStar") && !Upgrade.isTrue(node, "reset_on_failure")) {
      boolean isHalted = haltable.contains(node.span());
      report(
          node.span(),
          isHalted ? Grade.FATAL : Grade.WARNING,
          "SequenceWithMemory keeps its place after a halt, and SequenceStar did not"
              + (isHalted ? "; a node above this one can halt it" : ""),
          "write Sequence if it is to start again after a halt and after a failure");
    } else if (type.equals("FallbackStar")) {
      report(
          node.span(),
          Grade.WARNING,
          "in format 2, a plain Sequence or Fallback was a reactive one",
          "rename those that must be reactive");
    } else if (type.startsWith("BlackboardCheck") && Upgrade.successorOf(type) != null) {
      if (BlackboardCheck.of(node).isPresent()) {
        report(
            node.span(),
            Grade.WARNING,
            "a key without a value was a mismatch, and in format 4 it is an error",
            "give the key a value before this node is ticked");
      } else {
        report(
            node.span(),
            Grade.FATAL,
            "format 4 has no " + type + ", and a script cannot spell this one",
            "write a ScriptCondition in its place");
      }
    }
    node.remaps()
        .forEach(
            remap ->
                Version3Check.oddRemap(remap)
                    .ifPresent(odd -> findings.add(odd.graded(Grade.FATAL))));
    for (Attribute attribute : node.attributes()) {
      if (directionOf(node, attribute) == Direction.INOUT
          && attribute.isBare()
          && Format.canNameKey(attribute)) {
        checkInout(attribute);
      }
    }
  }

  private void checkInout(Attribute port) {
    boolean isKey = keysInUse.contains(port.value());
    if (isKey || !hasWarnedOfInout) {
      hasWarnedOfInout |= !isKey;
      report(
          port.span(),
          isKey ? Grade.FATAL : Grade.WARNING,
          "in format 3 the inout port '%s' reads the text '%s' and writes the key of that name, and format 4 only reads the text"
              .formatted(port.name(), port.value()),
          "write {" + port.value() + "} if the node writes there, else make it an input_port");
    }
  }

  private void checkPrivateKeys() {
    if (nodes.stream()
        .noneMatch(
            it -> Upgrade.isTrue(it, Upgrade.SHARED) || Upgrade.isTrue(it, Upgrade.AUTOREMAP))) {
      return;
    }
    nodes.stream()
        .flatMap(node -> node.attributes().stream())
        .filter(attribute -> attribute.value().matches("\\$?\\{_.*}"))
        .forEach(
            key ->
                report(
                    key.span(),
                    Grade.FATAL,
                    "format 4 does not share a key that starts with an underscore with a subtree",
                    "rename the key"));
  }

  /** {@link Upgrade} sees to the uses in this file. */
  private void checkEntries() {
    Set<String> called = new HashSet<>();
    nodes.stream()
        .filter(node -> !node.name().equals("BehaviorTree"))
        .forEach(node -> called.add(node.value("ID", node.name())));
    List<Element> sections =
        top.name().equals("TreeNodesModel") ? List.of(top) : top.children("TreeNodesModel");
    sections.stream()
        .flatMap(section -> section.children().stream())
        .filter(
            entry -> entry.name().startsWith("SubTree") && !called.contains(entry.value("ID", "")))
        .filter(
            entry ->
                entry.children().stream().anyMatch(port -> Names.isPort(port.value("name", ""))))
        .forEach(
            entry ->
                report(
                    entry.span(),
                    Grade.WARNING,
                    "format 4 applies the default of a subtree's port as it is written, and requires a port that has none",
                    "give every port at each use of this subtree"));
  }

  private void report(Span span, Grade grade, String problem, String mend) {
    findings.add(XmlRules.OLD_FORMAT.at(span, grade, problem).suggesting(mend));
  }
}
