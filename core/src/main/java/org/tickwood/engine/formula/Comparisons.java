package org.tickwood.engine.formula;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.script.Operator;
import org.tickwood.text.Numbers;

/** The comparisons of scripts. */
final class Comparisons {
  private Comparisons() {}

  /** Holds between two numbers. Strings are compared as the sign of their order, against zero. */
  interface Relation {
    boolean holds(double left, double right);
  }

  static Formula of(
      List<Formula> operands,
      List<Operator> operators,
      Map<String, Long> constants,
      Arithmetic arithmetic) {
    List<Pair> pairs =
        IntStream.range(0, operators.size())
            .mapToObj(
                i ->
                    new Pair(
                        operands.get(i),
                        relation(operators.get(i)),
                        operands.get(i + 1),
                        constants,
                        arithmetic))
            .toList();
    return pairs.size() == 1 ? pairs.get(0) : new Chain(pairs);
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

  /** Stops at the first test that fails, and evaluates each operand once. */
  private record Chain(List<Pair> pairs) implements Formula.Truth {
    @Override
    public Object value(Blackboard board) {
      Object left = pairs.get(0).left().value(board);
      for (Pair pair : pairs) {
        Object right = pair.right().value(board);
        if (!pair.holds(left, right)) {
          return ScriptValues.real(false);
        }
        left = right;
      }
      return ScriptValues.real(true);
    }

    @Override
    public int peekTruth(Blackboard board) {
      int truth = TRUE;
      for (int i = 0; i < pairs.size() && truth == TRUE; i++) {
        truth = pairs.get(i).peekTruth(board);
      }
      return truth;
    }
  }

  private record Pair(
      Formula left,
      Relation relation,
      Formula right,
      Map<String, Long> constants,
      Arithmetic arithmetic)
      implements Formula.Truth {
    @Override
    public Object value(Blackboard board) {
      return ScriptValues.real(holds(left.value(board), right.value(board)));
    }

    @Override
    public int peekTruth(Blackboard board) {
      double first = left.peek(board);
      double second = right.peek(board);
      if (Double.isNaN(first) || Double.isNaN(second)) {
        return peekTexts(board);
      }
      return relation.holds(first, second) ? TRUE : FALSE;
    }

    private int peekTexts(Blackboard board) {
      String first = left.peekText(board);
      String second = right.peekText(board);
      return (first == null || second == null) ? UNKNOWN : holds(first, second) ? TRUE : FALSE;
    }

    boolean holds(Object first, Object second) {
      if (first instanceof String firstText && second instanceof String secondText) {
        return relation.holds(order(firstText, secondText), 0);
      }
      return arithmetic.holds(
          ScriptValues.numberIn(first, constants),
          relation,
          ScriptValues.numberIn(second, constants));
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
