package org.tickwood.check;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.analysis.ImplicitPorts;
import org.tickwood.analysis.StoredValue;
import org.tickwood.analysis.StoredValues;
import org.tickwood.analysis.ValueSort;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.version.Quirk;

/** Finds trees that meet a bug of BehaviorTree.CPP 4.10 in its blackboard or its scripts. */
final class CppBlackboardBugs {
  private final Plan plan;
  private final StoredValues stores;
  private final Consumer<Finding> report;

  /** Keys on a port that may give them a type in C++, even if no model says so. */
  private final Set<Key> mayBeTyped = new HashSet<>();

  private CppBlackboardBugs(Plan plan, StoredValues stores, Consumer<Finding> report) {
    this.plan = plan;
    this.stores = stores;
    this.report = report;
    for (PlanNode node : plan.nodes()) {
      for (Wire wire : node.wires()) {
        if (wire.key() != null
            && (node.origin() != PlanNode.Origin.BUILT_IN
                || ImplicitPorts.isSwitched(node, wire))) {
          mayBeTyped.add(wire.key());
        }
      }
    }
  }

  static void check(Plan plan, StoredValues stores, Consumer<Finding> report) {
    CppBlackboardBugs rule = new CppBlackboardBugs(plan, stores, report);
    for (PlanNode node : plan.nodes()) {
      if (CppBugs.runsOnVersion4(node)) {
        for (Wire wire : node.wires()) {
          rule.checkWire(node, wire);
        }
        if (node.written().isSubTree()) {
          rule.checkDefaults(node);
        }
      }
    }
    for (StoredValues.Placed place : stores.scripts()) {
      place.script().script().statements().forEach(each -> rule.checkScript(each, place));
    }
  }

  private void checkWire(PlanNode node, Wire wire) {
    Attribute attribute = wire.attribute();
    if (attribute == null) {
      return;
    }
    PortModel.Role role = wire.port().role();
    if (role == PortModel.Role.WRITTEN_KEY && wire.named() != null) {
      if (!plan.vocabulary().versions().btcpp().has(Quirk.UNTYPED_TEXT_IS_KEPT)) {
        checkCopy(node, attribute, wire.named());
      }
    } else if (role == PortModel.Role.REMOVED_KEY && attribute.value().startsWith("@")) {
      warn(
          attribute.span(),
          "ignores " + node + " when its key starts with '@', so the entry is not removed",
          "remove the entry in the main tree, without the '@'");
    } else if (wire.key() != null) {
      checkEntryType(node, wire, attribute, wire.key());
      if (wire.port().direction().writes()) {
        checkRootRemap(node, attribute);
      }
    }
  }

  private void checkCopy(PlanNode node, Attribute attribute, Key target) {
    Wire source = StoredValues.sourceOf(node);
    if (source == null) {
      return;
    }
    Key copied = source.key();
    boolean isText = copied == null || stores.held(copied) == ValueSort.TEXT;
    StoredValue first = stores.first(target);
    boolean isNew = !target.existsAtLoad() && first != null && first.node().equals(node);
    StoredValue cause = untypedBy(copied != null && isNew ? copied : target);
    if (isText && cause != null) {
      report.accept(
          CppBugs.finding(
                  attribute.span(),
                  Grade.WARNING,
                  "leaves '%s' without a value when %s stores text in an entry that has no type"
                      .formatted(attribute.value(), node),
                  "store the value with a <Script> and ':=' instead")
              .about(attribute.value())
              .with(cause.remarks()));
    }
  }

  /** The script or SubTree literal that made an entry without a type. */
  private @Nullable StoredValue untypedBy(Key key) {
    StoredValue first = stores.first(key);
    boolean isUntyped =
        first != null
            && key.type().equals(ValueType.ANY)
            && (first.means() == StoredValue.Means.SUBTREE_LITERAL
                || (first.means() == StoredValue.Means.SCRIPT && !mayBeTyped.contains(key)));
    return isUntyped ? first : null;
  }

  private void checkEntryType(PlanNode node, Wire wire, Attribute attribute, Key key) {
    ValueType entry = key.type();
    boolean mixesSigns =
        (entry.equals(ValueType.INT) && wire.type().equals(ValueType.UNSIGNED))
            || (entry.equals(ValueType.UNSIGNED) && wire.type().equals(ValueType.INT));
    boolean switches =
        ImplicitPorts.isSwitched(node, wire)
            && !entry.equals(ValueType.ANY)
            && !entry.equals(ValueType.STRING);
    if (mixesSigns || switches) {
      report.accept(
          CppBugs.finding(
                  attribute.span(),
                  Grade.WARNING,
                  ("will not load this tree: a blackboard entry of type %s is connected to the"
                          + " port '%s' of %s, which it declares as %s")
                      .formatted(
                          entry, attribute.name(), node, switches ? ValueType.STRING : wire.type()),
                  "copy the value to another key with a <Script>, and give the port that key")
              .about(key.name())
              .with(ScriptTypes.declared(key)));
    }
  }

  private void checkRootRemap(PlanNode node, Attribute attribute) {
    String name = Objects.requireNonNull(Attributes.keyIn(attribute.value(), attribute.name()));
    for (Scope.Remap remap : node.scope().route(name)) {
      if (remap.outer().startsWith("@")) {
        report.accept(
            CppBugs.finding(
                    remap.span(),
                    Grade.WARNING,
                    "loses the value that an output port writes, when the port's key is remapped"
                        + " to '"
                        + remap.outer()
                        + "'",
                    "write {" + remap.outer() + "} on the port itself")
                .about(remap.outer())
                .with(List.of(new Finding.Remark(attribute.span(), node + " writes it here"))));
      }
    }
  }

  private void checkDefaults(PlanNode use) {
    NodeModel model = plan.document().subtreeModels().get(use.written().id());
    Attribute autoremap = use.written().attribute(Attributes.AUTOREMAP);
    if (model == null
        || (autoremap != null && Objects.equals(ValueType.BOOL.parse(autoremap.value()), 1L))) {
      return;
    }
    for (PortModel port : model.ports()) {
      if ("{=}".equals(port.defaultValue()) && use.written().attribute(port.name()) == null) {
        warn(
            use.span(),
            "ignores the default {=} of the port '"
                + port.name()
                + "' of "
                + use
                + ", so the port is not remapped",
            "add " + port.name() + "=\"{" + port.name() + "}\"");
      }
    }
  }

  private void checkScript(Expression expression, StoredValues.Placed place) {
    if (expression instanceof Expression.Binary join
        && join.operator() == Operator.JOIN
        && stores.sortOf(join.right(), place).isNumber()
        && stores.sortOf(join.left(), place).isNumber()) {
      warn(
          place.script().span(),
          "gives no value for '..' between two numbers",
          "make the first operand a string, as in '' .. a .. b");
    } else if (expression instanceof Expression.Choice choice
        && stores.sortOf(choice.test(), place) == ValueSort.TEXT) {
      warn(
          place.script().span(),
          "throws an exception when the test before '?' is a string",
          "compare the string with a value, as in mode == 'on' ? a : b");
    }
    if (expression instanceof Expression.Comparison comparison
        && plan.vocabulary().versions().btcpp().has(Quirk.MIXED_COMPARISONS_FAIL)) {
      List<ValueSort> sorts =
          comparison.operands().stream().map(it -> stores.sortOf(it, place)).toList();
      if (sorts.contains(ValueSort.TEXT) && sorts.stream().anyMatch(ValueSort::isNumber)) {
        warn(
            place.script().span(),
            "before 4.5.2 throws an exception or gives a wrong result when it compares a"
                + " string with a number",
            "store a number in the key, with a <Script>");
      }
    }
    expression.operands().forEach(operand -> checkScript(operand, place));
  }

  private void warn(Span span, String bug, String suggestion) {
    report.accept(CppBugs.finding(span, Grade.WARNING, bug, suggestion));
  }
}
