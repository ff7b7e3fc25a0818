package org.tickwood.engine.formula;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.formula.Operators.Constant;
import org.tickwood.plan.PlanNode;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.script.Script;

/** Turns a parsed script into a formula over slots. */
public record ScriptCompiler(
    Function<String, Slot> slots,
    Predicate<Slot> alwaysHoldsReal,
    Map<String, Long> constants,
    @Nullable PlanNode node,
    Arithmetic arithmetic) {
  public Formula compile(Script script) {
    return sequence(script.statements());
  }

  /** Halved, so that a long script nests only a little. */
  private Formula sequence(List<Expression> statements) {
    int half = statements.size() / 2;
    return half == 0
        ? compile(statements.get(0))
        : new Operators.Then(
            sequence(statements.subList(0, half)),
            sequence(statements.subList(half, statements.size())));
  }

  Formula compile(Expression expression) {
    if (expression instanceof Expression.Literal literal) {
      return Constant.of(literal.value());
    }
    if (expression instanceof Expression.Name name) {
      Long constant = constants.get(name.name());
      return constant != null ? Constant.of(ScriptValues.realUnlessLarge(constant)) : read(name);
    }
    if (expression instanceof Expression.Assignment assignment) {
      return assignment(assignment);
    }
    List<Formula> operands = expression.operands().stream().map(this::compile).toList();
    if (expression instanceof Expression.Prefix prefix) {
      return prefix(prefix.operator(), operands.get(0));
    }
    if (expression instanceof Expression.Binary binary) {
      return binary(binary.operator(), operands.get(0), operands.get(1));
    }
    if (expression instanceof Expression.Comparison comparison) {
      return Comparisons.of(operands, comparison.operators(), constants, arithmetic);
    }
    return new Operators.Choice(operands.get(0), operands.get(1), operands.get(2));
  }

  private Formula read(Expression.Name name) {
    Slot slot = slots.apply(name.name());
    return new Operators.Read(slot.index(), name.name(), !alwaysHoldsReal.test(slot));
  }

  private Formula assignment(Expression.Assignment assignment) {
    Operator operator = assignment.operator();
    Formula source = compile(assignment.value());
    if (assignment.isCompound()) {
      Formula held = read(assignment.target());
      Formula given = source;
      // The old value is read after the right side, which matters only if that side assigns.
      source =
          assigns(assignment.value())
              ? board -> binary(operator, held, Constant.of(given.value(board))).value(board)
              : binary(operator, held, given);
    }
    return new Assignment(
        slots.apply(assignment.target().name()),
        operator == Operator.DEFINE,
        source,
        node,
        constants,
        arithmetic);
  }

  private static boolean assigns(Expression expression) {
    return expression instanceof Expression.Assignment
        || expression.operands().stream().anyMatch(ScriptCompiler::assigns);
  }

  private Formula prefix(Operator operator, Formula operand) {
    return switch (operator) {
      case MINUS -> new Operators.Negation(operand, arithmetic);
      case NOT -> new Operators.Not(operand);
      default -> new Operators.Complement(operand, arithmetic);
    };
  }

  private Formula binary(Operator operator, Formula left, Formula right) {
    // Only integers promise exact results, so reals need no test for rounding.
    boolean ofReals = !left.mayPeekInteger() && !right.mayPeekInteger();
    return switch (operator) {
      case PLUS, PLUS_ASSIGN -> new Operators.Sum(left, right, arithmetic, ofReals);
      case MINUS, MINUS_ASSIGN -> new Operators.Difference(left, right, arithmetic, ofReals);
      case TIMES, TIMES_ASSIGN -> new Operators.Product(left, right, arithmetic, ofReals);
      case DIVIDE, DIVIDE_ASSIGN -> new Operators.Quotient(left, right, arithmetic);
      case AND -> new Operators.And(left, right);
      case OR -> new Operators.Or(left, right);
      case JOIN -> new Operators.Join(left, right);
      case BIT_AND -> new Operators.Bitwise((a, b) -> a & b, left, right, arithmetic);
      case BIT_OR -> new Operators.Bitwise((a, b) -> a | b, left, right, arithmetic);
      case BIT_XOR -> new Operators.Bitwise((a, b) -> a ^ b, left, right, arithmetic);
      default ->
          throw new IllegalArgumentException(operator + " does not stand between two operands");
    };
  }
}
