package org.tickwood.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tickwood.attribute.Declarations;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Attribute;

/** Reports attributes that are no port of their node. */
record UnknownPorts(Draft draft) {
  /** The ports that format 4 renamed. */
  private static final Map<String, String> RENAMED =
      Map.of("success_threshold", "success_count", "failure_threshold", "failure_count");

  /** A palette can outlive a port of the code. Nav2's ports, which no file lists, are let pass. */
  void checkKnownToCode(PlanNode node, PortModel port, Attribute attribute) {
    NodeModel model = node.model();
    NodeModel coded = draft.vocabulary.registered().get(model.id());
    if (coded != null
        && coded.port(port.name()) == null
        && !model.span().equals(Span.NOWHERE)
        && !attribute.value().equals(port.defaultValue())) {
      String message =
          "the Java code of %s has no port '%s', so it is ignored"
              .formatted(model.id(), port.name());
      draft.report(
          PlanRules.UNKNOWN_PORT
              .at(attribute.span(), Grade.WARNING, message)
              .with(List.of(new Finding.Remark(model.span(), "only this model has the port")))
              .suggesting("declare the port, or export the model again"));
    }
  }

  void report(PlanNode node, Attribute attribute) {
    List<String> ports = node.model().ports().stream().map(PortModel::name).toList();
    Optional<String> renamed =
        Optional.ofNullable(RENAMED.get(attribute.name())).filter(ports::contains);
    Optional<String> meant =
        renamed.or(
            () ->
                Nearest.to(
                    attribute.name(),
                    Stream.concat(
                            ports.stream(),
                            Stream.concat(Stream.of("name"), Declarations.OF_USES.stream()))
                        .toList()));
    String suggestion =
        meant
            .map(name -> "did you mean '" + name + "'?")
            .orElse(
                ports.isEmpty() ? "it has no ports" : "its ports are " + String.join(", ", ports));
    Finding finding =
        PlanRules.UNKNOWN_PORT
            .at(
                attribute.span(),
                PortWiring.gradeFor(node),
                node.model().id() + " has no port '" + attribute.name() + "'")
            .suggesting(suggestion);
    // Only code is sure to have its ports right: a model may be the one that is misspelt.
    draft.report(
        meant
            .filter(name -> renamed.isPresent() || Nearest.areAlike(name, attribute.name()))
            .filter(
                name ->
                    node.origin() != PlanNode.Origin.MODEL
                        && node.written().attribute(name) == null)
            .map(name -> finding.mendedBy(new Edit(attribute.nameSpan(), name)))
            .orElse(finding));
  }
}
