package org.tickwood.runtime;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Numbers;
import org.tickwood.script.Operator;

/** The comparisons of scripts. */
final class Comparisons {
  private Comparisons() {}

  /** Holds between two numbers. Strings are compared as the sign of their order, against zero. */
  interface Relation {
    boolean holds(double left, double right);
  }

  static Formula of(List<Formula> operands, List<Operator> operators, Map<String, Long> constants) {
    List<Relation> relations = operators.stream().map(Comparisons::relation).toList();
    Chain chain = new Chain(operands, relations, constants);
    return operands.size() == 2
        ? new Pair(operands.get(0), relations.get(0), operands.get(1), chain)
        : chain;
  }

  private static Relation relation(Operator operator) {
    return switch (operator) {
      case EQUAL -> Numbers::areClose;
      case UNEQUAL -> (left, right) -> !Numbers.areClose(left, right);
      case LESS -> (left, right) -> left < right;
      case AT_MOST -> (left, right) -> left <= right;
      case GREATER -> (left, right) -> left > right;
      case AT_LEAST -> (left, right) -> left >= right;
      default -> throw new IllegalArgumentException(operator + " does not compare");
    };
  }

  private record Pair(Formula left, Relation relation, Formula right, Chain general)
      implements Formula.Truth {
    @Override
    public boolean truth(Context context) {
      return (left.isNumber(context) && right.isNumber(context))
          ? relation.holds(left.number(context), right.number(context))
          : general.truth(context);
    }
  }

  /** Stops at the first test that fails. An operand is boxed only if it is not a plain number. */
  private record Chain(
      List<Formula> operands, List<Relation> relations, Map<String, Long> constants)
      implements Formula.Truth {
    @Override
    public boolean truth(Context context) {
      Object left = null;
      double leftNumber = 0;
      for (int i = 0; i < operands.size(); i++) {
        Formula operand = operands.get(i);
        Object right = operand.isNumber(context) ? null : operand.value(context);
        double rightNumber = right == null ? operand.number(context) : 0;
        if (i > 0 && !holds(relations.get(i - 1), left, leftNumber, right, rightNumber)) {
          return false;
        }
        left = right;
        leftNumber = rightNumber;
      }
      return true;
    }

    private boolean holds(
        Relation relation,
        @Nullable Object left,
        double leftNumber,
        @Nullable Object right,
        double rightNumber) {
      if (left instanceof String first && right instanceof String second) {
        return relation.holds(order(first, second), 0);
      }
      return relation.holds(
          left == null ? leftNumber : ScriptValues.numberIn(left, constants),
          right == null ? rightNumber : ScriptValues.numberIn(right, constants));
    }

    /** The order of UTF-8 bytes, which is that of code points. */
    private static int order(String first, String second) {
      int shared = Math.min(first.length(), second.length());
      for (int i = 0; i < shared; i++) {
        if (first.charAt(i) != second.charAt(i)) {
          return first.codePointAt(i) - second.codePointAt(i);
        }
      }
      return first.length() - second.length();
    }
  }
}
