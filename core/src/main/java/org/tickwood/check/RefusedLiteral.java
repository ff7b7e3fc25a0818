package org.tickwood.check;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.tickwood.node.Literals;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.tree.Attribute;

/** Reports the literals that a node's own rule refuses, such as a negative weight. */
final class RefusedLiteral implements Check {
  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    for (PlanNode node : plan.nodes()) {
      if (!node.wires().isEmpty()) {
        plan.vocabulary().code().checkLiterals(node, new OfNode(node, report));
      }
    }
  }

  private record OfNode(PlanNode node, Consumer<Finding> report) implements Literals {
    @Override
    public int childCount() {
      return node.children().size();
    }

    @Override
    public OptionalDouble number(String port) {
      Wire wire = node.wire(port);
      return wire != null && wire.literal() instanceof Number number
          ? OptionalDouble.of(number.doubleValue())
          : OptionalDouble.empty();
    }

    @Override
    public Optional<String> text(String port) {
      return Optional.ofNullable(node.wire(port)).map(Wire::literalText);
    }

    @Override
    public boolean readsKey(String port) {
      Wire wire = node.wire(port);
      return wire != null && wire.key() != null;
    }

    @Override
    public void refuse(String port, String problem) {
      Attribute given = node.written().attribute(port);
      String subject = port + " of " + node;
      report.accept(
          given == null
              ? PlanRules.BAD_LITERAL.at(node.span(), Grade.FATAL, subject + " " + problem)
              : PlanRules.BAD_LITERAL.at(
                  given.span(),
                  Grade.FATAL,
                  subject + " is '" + given.value() + "', but " + problem));
    }
  }
}
