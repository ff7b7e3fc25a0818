package org.tickwood.prove;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.engine.formula.Calculator;
import org.tickwood.plan.Key;
import org.tickwood.plan.Scope;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.script.Script;
import org.tickwood.text.Numbers;
import org.tickwood.wiring.Fault;

/**
 * Evaluates scripts over values that are only partly known. Wherever the operands are known, the
 * engine's own operators give the result.
 */
final class ScriptModel {
  /**
   * A value of which only bounds are known, both included.
   *
   * @param causes the keys that would have to be followed more closely to know it
   */
  record Vague(double low, double high, Set<Key> causes) {
    static Vague anything(Set<Key> causes) {
      return new Vague(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, causes);
    }
  }

  /** It takes about as long as this many steps. */
  private static final int WORK_AN_EXPRESSION = 3;

  private final Stepper stepper;
  private final Part part;
  private final Scope scope;
  private final Calculator calculator;

  /** Whether the host is taken to supply a key that has no value. Otherwise that is a fault. */
  private final boolean supplies;

  /** Set when a fault comes from a key without a value. */
  boolean lackedValue;

  ScriptModel(
      Stepper stepper, Part part, Scope scope, Map<String, Long> constants, boolean supplies) {
    this.stepper = stepper;
    this.part = part;
    this.scope = scope;
    this.calculator = stepper.prover.calculator(constants);
    this.supplies = supplies;
  }

  static boolean isLogical(Expression expression) {
    return expression instanceof Expression.Prefix prefix
        ? prefix.operator() == Operator.NOT
        : expression instanceof Expression.Binary binary
            && (binary.operator() == Operator.AND || binary.operator() == Operator.OR);
  }

  static boolean isEquality(Operator operator) {
    return operator == Operator.EQUAL || operator == Operator.UNEQUAL;
  }

  Object run(Script script) {
    Object last = 0.0;
    for (Expression statement : script.statements()) {
      last = value(statement);
    }
    return last;
  }

  /** Forks if the value does not tell. */
  boolean truth(Object value) {
    Object truth = asTruth(value);
    return truth instanceof Vague vague ? guess(vague) : calculator.truth(truth);
  }

  private boolean guess(Vague vague) {
    stepper.guessed(vague.causes());
    return stepper.choose(2) == 0;
  }

  private Object asTruth(Object value) {
    if (!(value instanceof Region || value instanceof Vague)) {
      return value;
    }
    Vague bounds = bounds(value);
    return bounds.low() > 0 || bounds.high() < 0 ? (Object) 1.0 : new Vague(0, 1, bounds.causes());
  }

  Object value(Expression expression) {
    stepper.budget.spend(WORK_AN_EXPRESSION);
    if (expression instanceof Expression.Literal literal) {
      return literal.value();
    } else if (expression instanceof Expression.Name name) {
      return calculator.constants().containsKey(name.name()) ? calculator.value(name) : read(name);
    } else if (expression instanceof Expression.Assignment assignment) {
      return assign(assignment);
    } else if (expression instanceof Expression.Comparison comparison) {
      return compare(comparison);
    } else if (expression instanceof Expression.Binary binary) {
      return binary(binary.operator(), value(binary.left()), value(binary.right()));
    } else if (expression instanceof Expression.Prefix prefix) {
      return prefix(prefix.operator(), value(prefix.operand()));
    }
    Expression.Choice choice = (Expression.Choice) expression;
    Object test = asTruth(value(choice.test()));
    boolean holds =
        test instanceof Vague vague
            ? guess(vague)
            : calculator.truth(
                calculator.value(new Expression.Choice(literal(test), literal(1.0), literal(0.0))));
    return value(holds ? choice.then() : choice.otherwise());
  }

  private Object read(Expression.Name name) {
    Object value = stepper.entries().read(part, scope.resolve(name.name()), supplies);
    if (value == null) {
      lackedValue = true;
      throw new Fault("a script reads '" + name.name() + "', which has no value");
    }
    return value;
  }

  private Object prefix(Operator operator, Object given) {
    Object operand = operator == Operator.NOT ? asTruth(given) : given;
    if (isKnown(operand)) {
      return calculator.value(new Expression.Prefix(operator, literal(operand)));
    }
    return operator == Operator.MINUS
        ? binary(operator, 0.0, operand)
        : operator == Operator.NOT ? operand : Vague.anything(bounds(operand).causes());
  }

  private Object binary(Operator operator, Object first, Object second) {
    boolean isLogical = operator == Operator.AND || operator == Operator.OR;
    Object left = isLogical ? asTruth(first) : first;
    Object right = isLogical ? asTruth(second) : second;
    if (isKnown(left) && isKnown(right)) {
      return calculator.value(new Expression.Binary(operator, literal(left), literal(right)));
    }
    Vague a = bounds(left);
    Vague b = bounds(right);
    Set<Key> causes = causes(a, b);
    if (isLogical) {
      Object known = isKnown(left) ? left : right;
      boolean decides = isKnown(known) && calculator.truth(known) == (operator == Operator.OR);
      return decides ? (Object) (operator == Operator.OR ? 1.0 : 0.0) : new Vague(0, 1, causes);
    }
    return switch (operator) {
      case PLUS, PLUS_ASSIGN -> new Vague(a.low() + b.low(), a.high() + b.high(), causes);
      case MINUS, MINUS_ASSIGN -> new Vague(a.low() - b.high(), a.high() - b.low(), causes);
      default -> Vague.anything(causes);
    };
  }

  private Object compare(Expression.Comparison comparison) {
    Object left = value(comparison.operands().get(0));
    Object all = 1.0;
    for (int i = 0; i < comparison.operators().size() && !all.equals(0.0); i++) {
      Object right = value(comparison.operands().get(i + 1));
      all = binary(Operator.AND, all, compare(comparison.operators().get(i), left, right));
      left = right;
    }
    return all;
  }

  private Object compare(Operator operator, Object left, Object right) {
    if (decides(left, operator, right) && decides(right, operator, left)) {
      return compareKnown(operator, Region.sampleOf(left), Region.sampleOf(right));
    }
    Vague a = bounds(left);
    Vague b = bounds(right);
    if (a.high() < b.low() || b.high() < a.low()) {
      Object nearest =
          compareKnown(
              operator,
              a.high() < b.low() ? a.high() : a.low(),
              a.high() < b.low() ? b.low() : b.high());
      if (!isEquality(operator) || nearest.equals(operator == Operator.EQUAL ? 0.0 : 1.0)) {
        return nearest;
      }
    }
    return new Vague(0, 1, causes(a, b));
  }

  private Object compareKnown(Operator operator, Object left, Object right) {
    return calculator.value(
        new Expression.Comparison(List.of(literal(left), literal(right)), List.of(operator)));
  }

  /** Whether one operand is known, or lies in a region all of which compares alike. */
  private boolean decides(Object operand, Operator operator, Object other) {
    if (!(operand instanceof Region region)) {
      return isKnown(operand);
    }
    if (region.sample() instanceof String) {
      return isEquality(operator)
          && other instanceof String text
          && stepper.samples().isConstant(region.key(), text);
    }
    Number number =
        other instanceof String text ? Numbers.whole(text) : other instanceof Number it ? it : null;
    return number == null
        ? other instanceof String
        : number.doubleValue() <= region.low() || number.doubleValue() >= region.high();
  }

  private Object assign(Expression.Assignment assignment) {
    Key key = scope.resolve(assignment.target().name());
    Object given = value(assignment.value());
    if (assignment.isCompound()) {
      given = binary(assignment.operator(), read(assignment.target()), given);
    }
    return stepper
        .entries()
        .assign(part, key, given, assignment.operator() == Operator.ASSIGN, calculator);
  }

  static boolean isKnown(Object value) {
    return !(value instanceof Region || value instanceof Vague);
  }

  static Vague bounds(Object value) {
    if (value instanceof Vague vague) {
      return vague;
    } else if (value instanceof Region region) {
      double low =
          region.sample() instanceof Long
              ? Math.floor(region.low()) + 1
              : Math.nextUp(region.low());
      double high =
          region.sample() instanceof Long
              ? Math.ceil(region.high()) - 1
              : Math.nextDown(region.high());
      return new Vague(low, high, Set.of(region.key()));
    }
    return value instanceof Number number && Double.isFinite(number.doubleValue())
        ? new Vague(number.doubleValue(), number.doubleValue(), Set.of())
        : Vague.anything(Set.of());
  }

  private static Set<Key> causes(Vague first, Vague second) {
    Set<Key> causes = new LinkedHashSet<>(first.causes());
    causes.addAll(second.causes());
    return causes;
  }

  private static Expression literal(Object value) {
    return new Expression.Literal(value);
  }
}
