package org.tickwood.plan;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Role;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Numbers;
import org.tickwood.tree.Attribute;
import org.tickwood.version.Quirk;

/** Reads the literals on ports, and reports those that are wrong or would be misread. */
record Literals(Draft draft) {
  @Nullable Object parse(
      PlanNode node, PortModel port, ValueType type, Attribute attribute, String text) {
    Object value = type.parse(text);
    if (value == null) {
      String objection = type.objectionTo(text);
      String problem =
          "the port '"
              + port.name()
              + "' of "
              + node
              + " is "
              + type
              + ", and '"
              + text
              + "' is not"
              + (objection == null ? "" : ": " + objection);
      Finding finding =
          PlanRules.BAD_LITERAL
              .at(attribute.span(), gradeOfMisfit(node), problem)
              .suggesting("write " + expectation(port, type));
      draft.report(attribute.value().isBlank() ? orDefault(finding, port, type) : finding);
    } else if (attribute.value().isBlank()) {
      checkHiddenKey(node, port, type, attribute);
    } else if (port.direction().reads()) {
      checkMisread(text, type, attribute.span());
    }
    return value;
  }

  /** Older versions load it, and leave it to the node what to do without a value. */
  private Grade gradeOfMisfit(PlanNode node) {
    return node.origin() != PlanNode.Origin.BUILT_IN
            && draft.readerOf(node.scope().tree()).has(Quirk.UNCHECKED_LITERALS)
        ? Grade.REFUSED
        : PortWiring.gradeFor(node);
  }

  private void checkHiddenKey(PlanNode node, PortModel port, ValueType type, Attribute attribute) {
    String key =
        port.defaultValue() == null ? null : Attributes.keyIn(port.defaultValue(), port.name());
    if (key != null) {
      String problem =
          ("'%s' of %s is empty, which cuts it off from its default key '%s', so the"
                  + " port gets no value")
              .formatted(port.name(), node, key);
      draft.report(
          orDefault(
              PlanRules.BAD_LITERAL.at(attribute.span(), Grade.WARNING, problem).about(key),
              port,
              type));
    }
  }

  /** What the key holds now becomes the port's literal. */
  Wire readAtLoad(PlanNode node, PortModel port, ValueType type, Attribute attribute, String name) {
    Object stored = draft.adopt(node.scope().resolve(name)).initialValue();
    Object value = stored == null ? null : type.convert(stored);
    if (value == null) {
      String problem =
          "%s reads '%s' only once, when the tree is loaded, and '%s' has no value then"
              .formatted(node, port.name(), name);
      draft.report(
          PlanRules.MISSING_PORT
              .at(attribute.span(), Grade.WARNING, problem)
              .about(name)
              .suggesting(
                  "write the value here, unless your application sets the key before it loads"
                      + " the tree"));
    }
    return new Wire(port, type, attribute, null, value, null, null);
  }

  /** Editors save a field that was left blank as an empty value, which hides the port's default. */
  private static Finding orDefault(Finding finding, PortModel port, ValueType type) {
    String preset = port.defaultValue();
    if (preset == null
        || (type.parse(preset) == null && Attributes.keyIn(preset, port.name()) == null)) {
      return finding;
    }
    Span attribute = finding.span();
    int start = attribute.start();
    while (start > 0 && Character.isWhitespace(attribute.source().text().charAt(start - 1))) {
      start--;
    }
    return finding
        .suggesting("remove the attribute, and the port has its default, " + preset)
        .mendedBy(new Edit(new Span(attribute.source(), start, attribute.end()), ""));
  }

  /** A default that is no value at all counts as none, since palettes print some types so. */
  @Nullable Object parseDefault(PlanNode node, PortModel port, ValueType type, String text) {
    Span model = node.model().span();
    if (port.direction().reads() && type.misreads(text)) {
      String subject = "the default '" + text + "' of '" + port.name() + "'";
      checkMisread(subject, text, type, model.equals(Span.NOWHERE) ? node.span() : model);
    }
    return type.parse(text);
  }

  private static String expectation(PortModel port, ValueType type) {
    if (port.direction() == PortModel.Direction.OUTPUT) {
      return "a key in braces, since this is an output";
    }
    return type.expectation()
        + (type.form() == ValueType.Form.OBJECT ? "" : ", or a key in braces");
  }

  /** Text that a SubTree or a SetBlackboard hands to a number port is misread in the same way. */
  void checkStoredText(List<PlanNode> nodes) {
    for (PlanNode node : nodes) {
      Attribute stored = null;
      Key target = null;
      for (Wire wire : node.wires()) {
        if (wire.key() != null
            && wire.port().direction().reads()
            && wire.key().initialValue() instanceof String text
            && !wire.key().declaredAt().equals(Span.NOWHERE)) {
          for (String item :
              wire.port().role() == Role.LIST ? ValueType.split(text) : List.of(text)) {
            checkMisread(item, wire.type(), wire.key().declaredAt());
          }
        }
        if (wire.port().role() == Role.WRITTEN_KEY) {
          target = wire.named();
        } else if (wire.key() == null) {
          stored = wire.attribute();
        }
      }
      if (target != null && stored != null) {
        checkMisread(stored.value(), target.type(), stored.span());
      }
    }
  }

  private void checkMisread(String text, ValueType type, Span span) {
    checkMisread("'" + text + "'", text, type, span);
  }

  private void checkMisread(String subject, String text, ValueType type, Span span) {
    Object value = type.misreads(text) ? type.parse(text) : null;
    if (value == null) {
      return;
    }
    // "5.0" on an int port loses nothing.
    boolean harmless =
        Numbers.whole(text) instanceof Double meant && meant == ((Number) value).doubleValue();
    Finding finding =
        PlanRules.MISREAD_LITERAL
            .at(
                span,
                harmless ? Grade.REFUSED_HARMLESS : Grade.REFUSED,
                subject + " is not a valid " + type + "; BehaviorTree.CPP reads it as " + value)
            .suggesting(harmless ? "write " + value : "write " + type.expectation());
    // The span is an attribute, whose value may also be a list or hold entities.
    boolean isWholeValue = span.text().matches("[^\"']*[\"']" + Pattern.quote(text) + "[\"']");
    int end = span.end() - 1;
    draft.report(
        harmless && isWholeValue
            ? finding.mendedBy(
                new Edit(new Span(span.source(), end - text.length(), end), value.toString()))
            : finding);
  }
}
