package org.tickwood.check;

import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.analysis.ImplicitPorts;
import org.tickwood.analysis.StoredValues;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Attribute;

/** Finds literals that were meant to be keys. */
public final class MissingBraces {
  public static final RuleInfo RULE =
      new RuleInfo(
          "missing-braces",
          "A port's value looks like a blackboard key but has no braces. An input port"
              + " then gets the name itself as text, and an output port writes nothing.");

  private static final Pattern NAME = Pattern.compile("@?[A-Za-z_]\\w*");
  private static final Pattern HALF_BRACED =
      Pattern.compile("\\s*(?:\\$?\\{(@?[A-Za-z_]\\w*)[})\\]]?|[(\\[]?(@?[A-Za-z_]\\w*)})\\s*");

  private final StoredValues stores;
  private final Consumer<Finding> report;

  /** What inputs and subtrees are given. A reader may lack its braces just as the writer does. */
  private final Set<String> inputTexts = new HashSet<>();

  private MissingBraces(Plan plan, StoredValues stores, Consumer<Finding> report) {
    this.stores = stores;
    this.report = report;
    for (PlanNode node : plan.nodes()) {
      for (Attribute attribute : node.written().attributes()) {
        PortModel port = node.model().port(attribute.name());
        if (Attributes.isPortName(attribute.name())
            && (port == null || port.direction() != PortModel.Direction.OUTPUT)) {
          inputTexts.add(attribute.value());
        }
      }
    }
  }

  static void check(Plan plan, StoredValues stores, Consumer<Finding> report) {
    MissingBraces rule = new MissingBraces(plan, stores, report);

    for (PlanNode node : plan.nodes()) {
      if (node.written().isSubTree()) {
        rule.checkRemaps(node);
      }
      for (Wire wire : node.wires()) {
        PortModel.Role role = wire.port().role();
        if (wire.attribute() != null
            && wire.literal() instanceof String
            && (role == PortModel.Role.VALUE || role == PortModel.Role.REQUIRED)) {
          rule.checkPort(node, wire, wire.attribute());
        }
      }
    }
  }

  /** Format 3 remapped without braces, so this is the commonest slip in moving to format 4. */
  private void checkRemaps(PlanNode use) {
    for (Attribute attribute : use.written().attributes()) {
      String text = attribute.value();
      if (Attributes.isPortName(attribute.name())
          && Attributes.keyIn(text, attribute.name()) == null
          && !checkHalfBraced(use, attribute)
          && NAME.matcher(text).matches()
          && use.scope().resolve(text).index() >= 0) {
        report.accept(input(use, attribute, text, Grade.WARNING));
      }
    }
  }

  private void checkPort(PlanNode node, Wire wire, Attribute attribute) {
    String text = attribute.value();
    if (checkHalfBraced(node, attribute) || !NAME.matcher(text).matches()) {
      return;
    }
    Key key = node.scope().resolve(text);
    if (wire.port().direction() == PortModel.Direction.OUTPUT) {
      report.accept(output(node, wire, attribute, key));
    } else if (ImplicitPorts.isSwitched(node, wire)) {
      report.accept(input(node, attribute, text, Grade.WARNING));
    } else if (key.index() >= 0
        && stores.supply(key)
        && !namesKeys(wire)
        && stores.into(key).stream().noneMatch(store -> text.equals(store.constant()))) {
      // Text can equal a key's name by chance, as a frame called "map" does.
      boolean isSure =
          (!stores.isRead(key)
                  && stores.into(key).stream().anyMatch(store -> store.node().uid() < node.uid()))
              || (text.equals(attribute.name()) && node.origin() != PlanNode.Origin.UNKNOWN)
              || wire.type().form() == ValueType.Form.OPAQUE;
      if (isSure || node.origin() != PlanNode.Origin.UNKNOWN) {
        report.accept(input(node, attribute, text, isSure ? Grade.WARNING : Grade.NOTE));
      }
    }
  }

  private static boolean namesKeys(Wire wire) {
    String port = wire.port().name().toLowerCase(Locale.ROOT);
    return port.contains("key") || port.contains("entry");
  }

  private boolean checkHalfBraced(PlanNode node, Attribute attribute) {
    String text = attribute.value();
    if (text.indexOf('{') < 0 && text.indexOf('}') < 0) {
      return false;
    }
    Matcher half = HALF_BRACED.matcher(text);

    if (half.matches()) {
      String name = Objects.requireNonNullElse(half.group(1), half.group(2));
      // "${x}" may be for a tool that fills in the file before it is loaded.
      boolean isSure = !text.contains("$") || node.scope().resolve(name).index() >= 0;
      report.accept(input(node, attribute, name, isSure ? Grade.WARNING : Grade.NOTE));
    }
    return true;
  }

  private static Finding input(PlanNode node, Attribute attribute, String key, Grade grade) {
    String message =
        "the port '%s' of %s gets the literal text '%s', not the value of the key '%s'"
            .formatted(attribute.name(), node, attribute.value(), key);
    return finding(attribute, key, grade, message);
  }

  private Finding output(PlanNode node, Wire wire, Attribute attribute, Key key) {
    String text = attribute.value();
    boolean isAwaited = stores.isRead(key) && !stores.supply(key);
    boolean hasReader = stores.isRead(key) || inputTexts.contains(text);
    // Groot2 copies a port's default into each use.
    boolean isMeant = isAwaited || (hasReader && !text.equals(wire.port().defaultValue()));
    String message =
        "the output '%s' of %s writes nothing, since '%s' is not in braces"
            .formatted(attribute.name(), node, text);
    Finding finding = finding(attribute, text, isMeant ? Grade.WARNING : Grade.NOTE, message);
    return isAwaited && !node.isCondition()
        ? finding.mendedBy(new Edit(attribute.valueSpan(), "{" + text + "}"))
        : finding;
  }

  private static Finding finding(Attribute attribute, String key, Grade grade, String message) {
    return RULE.at(attribute.span(), grade, message)
        .about(key)
        .suggesting("write " + attribute.name() + "=\"{" + key + "}\"");
  }
}
