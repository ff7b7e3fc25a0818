package org.tickwood.check;

import java.math.BigDecimal;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.script.Expression;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Numbers;

/**
 * In compat mode, finds the integers in a tree that are too large for BehaviorTree.CPP's doubles.
 */
public final class RoundedInteger implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "rounded-integer",
          "With `--compat`: a script or a case of a Switch has an integer beyond 2^53."
              + " BehaviorTree.CPP computes and compares with doubles, which cannot tell such"
              + " an integer from its neighbours.");

  RoundedInteger() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    if (mode != Mode.COMPAT) {
      return;
    }
    for (PlanNode node : plan.nodes()) {
      node.hooks().values().forEach(script -> check(script, report));
      for (Wire wire : node.wires()) {
        if (wire.script() != null) {
          check(wire.script(), report);
        } else if (isCase(node, wire) && wire.literal() instanceof String text) {
          check(Stream.ofNullable(Numbers.whole(text)), node.span(), report);
        }
      }
    }
  }

  /** A built-in control takes text only to compare it with a value. */
  private static boolean isCase(PlanNode node, Wire wire) {
    return node.origin() == PlanNode.Origin.BUILT_IN
        && node.children().size() > 1
        && wire.type().equals(ValueType.STRING);
  }

  private static void check(PlannedScript script, Consumer<Finding> report) {
    check(
        script.script().statements().stream().flatMap(RoundedInteger::numbers),
        script.span(),
        report);
  }

  private static Stream<Number> numbers(Expression expression) {
    return expression instanceof Expression.Literal literal
            && literal.value() instanceof Number number
        ? Stream.of(number)
        : expression.operands().stream().flatMap(RoundedInteger::numbers);
  }

  private static void check(Stream<Number> numbers, Span at, Consumer<Finding> report) {
    numbers
        .filter(number -> ValueType.DOUBLE.convert(number) == null)
        .findFirst()
        .map(
            number ->
                RULE.at(
                        at,
                        Grade.WARNING,
                        ("BehaviorTree.CPP and --compat round %s to %s when they compute with it or"
                                + " compare it")
                            .formatted(
                                number, new BigDecimal(number.doubleValue()).toPlainString()))
                    .suggesting(
                        "use a coarser unit, such as milliseconds, or do this in a node's code"))
        .ifPresent(report);
  }
}
