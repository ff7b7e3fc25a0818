package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.StoredValue;
import org.tickwood.analysis.StoredValues;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds ports that are left out although a key of their name waits for them. */
public final class UnwiredPort {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unwired-port",
          "A port without a default is left out, although the tree has a key of the"
              + " same name. Either an earlier node writes that key and this input was meant"
              + " to read it, or a later node reads it and only this output could write it.");

  private UnwiredPort() {}

  static void check(Plan plan, StoredValues stores, Consumer<Finding> report) {
    for (PlanNode node : plan.nodes()) {
      for (Wire wire : node.origin() == PlanNode.Origin.BUILT_IN ? List.<Wire>of() : node.wires()) {
        if (wire.attribute() != null || wire.port().defaultValue() != null) {
          continue;
        }
        Key key = node.scope().resolve(wire.port().name());
        if (key.index() < 0 || node.accesses().stream().anyMatch(own -> key.equals(own.key()))) {
          continue;
        }
        StoredValue first = stores.first(key);
        if (wire.port().direction() == PortModel.Direction.OUTPUT) {
          if (!stores.supply(key) && stores.isReadAfter(key, node)) {
            report.accept(
                finding(
                    node,
                    wire,
                    Grade.WARNING,
                    "a later node reads a key of that name, which nothing writes"));
          }
        } else if (first != null && first.node().uid() < node.uid()) {
          // Many inputs are optional, so it is sure only if the value would go to waste.
          Grade grade = stores.isRead(key) ? Grade.NOTE : Grade.WARNING;
          report.accept(
              finding(node, wire, grade, first.node() + " writes a key of that name before it")
                  .with(first.remarks()));
        }
      }
    }
  }

  private static Finding finding(PlanNode node, Wire wire, Grade grade, String evidence) {
    String port = wire.port().name();
    return RULE.at(
            node.span(),
            grade,
            "%s leaves out its port '%s', though %s".formatted(node, port, evidence))
        .about(port)
        .suggesting(
            "a port is not connected by its name alone; write %1$s=\"{%1$s}\"".formatted(port));
  }
}
