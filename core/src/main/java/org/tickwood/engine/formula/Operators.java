package org.tickwood.engine.formula;

import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.formula.Arithmetic.Operation;
import org.tickwood.text.Numbers;
import org.tickwood.wiring.Fault;

/**
 * The operands and operators of scripts. Each arithmetic operator has a record of its own because
 * HotSpot inlines a method into itself only once, and formulas nest deeper than that.
 */
final class Operators {
  private static final int LONGEST_STRING = 32 << 20;

  private Operators() {}

  private static Number number(Formula operand, Blackboard board) {
    return ScriptValues.number(operand.value(board));
  }

  /** {@code exact} is NaN unless the value is a number, and no large integer. */
  record Constant(Object constant, double exact) implements Formula {
    static Constant of(Object value) {
      boolean isPlain = ScriptValues.isNumber(value) && !Numbers.isLarge(value);
      return new Constant(value, isPlain ? ((Number) value).doubleValue() : Double.NaN);
    }

    @Override
    public Object value(Blackboard board) {
      return constant;
    }

    @Override
    public double peek(Blackboard board) {
      return exact;
    }

    @Override
    public boolean mayPeekInteger() {
      return constant instanceof Long;
    }

    @Override
    public @Nullable String peekText(Blackboard board) {
      return constant instanceof String text ? text : null;
    }
  }

  record Read(int index, String name, boolean mayPeekInteger) implements Formula {
    @Override
    public Object value(Blackboard board) {
      Object stored = board.stored(index);
      if (stored == null) {
        throw new Fault(
            "a script reads '"
                + name
                + "', which "
                + (board.sort(index) == Blackboard.ABSENT ? "does not exist" : "has no value"));
      }
      return stored;
    }

    @Override
    public double peek(Blackboard board) {
      return board.numbers[index];
    }

    @Override
    public @Nullable String peekText(Blackboard board) {
      return board.sort(index) == Blackboard.OBJECT && board.objects[index] instanceof String text
          ? text
          : null;
    }

    @Override
    public int peekTruth(Blackboard board) {
      double number = board.numbers[index];
      return number == 0
          ? FALSE
          : (number == 1 || board.sort(index) == Blackboard.REAL) ? TRUE : UNKNOWN;
    }
  }

  /** Adds numbers or joins strings. */
  record Sum(Formula left, Formula right, Arithmetic arithmetic, boolean ofReals)
      implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      Object first = left.value(board);
      if (!(first instanceof String text)) {
        return arithmetic.apply(Operation.ADD, ScriptValues.number(first), number(right, board));
      }
      Object second = right.value(board);
      if (!(second instanceof String more)) {
        throw new Fault(
            "'+' cannot add "
                + ScriptValues.describe(second)
                + " to a string; join them with '..'");
      }
      return join(text, more);
    }

    @Override
    public double peek(Blackboard board) {
      double first = left.peek(board);
      double second = right.peek(board);
      return ofReals ? first + second : Arithmetic.unlessRounded(first + second, first, second);
    }
  }

  record Difference(Formula left, Formula right, Arithmetic arithmetic, boolean ofReals)
      implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      return arithmetic.apply(Operation.SUBTRACT, number(left, board), number(right, board));
    }

    @Override
    public double peek(Blackboard board) {
      double first = left.peek(board);
      double second = right.peek(board);
      return ofReals ? first - second : Arithmetic.unlessRounded(first - second, first, second);
    }
  }

  record Product(Formula left, Formula right, Arithmetic arithmetic, boolean ofReals)
      implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      return arithmetic.apply(Operation.MULTIPLY, number(left, board), number(right, board));
    }

    @Override
    public double peek(Blackboard board) {
      double first = left.peek(board);
      double second = right.peek(board);
      return ofReals ? first * second : Arithmetic.unlessRounded(first * second, first, second);
    }
  }

  record Quotient(Formula left, Formula right, Arithmetic arithmetic) implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      return arithmetic.apply(Operation.DIVIDE, number(left, board), number(right, board));
    }

    @Override
    public double peek(Blackboard board) {
      return left.peek(board) / right.peek(board);
    }
  }

  record Negation(Formula operand, Arithmetic arithmetic) implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      return arithmetic.apply(Operation.MULTIPLY, -1.0, number(operand, board));
    }

    @Override
    public double peek(Blackboard board) {
      return -operand.peek(board);
    }
  }

  record Not(Formula operand) implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      return ScriptValues.real(number(operand, board).doubleValue() == 0);
    }

    @Override
    public double peek(Blackboard board) {
      double number = operand.peek(board);
      return Double.isNaN(number) ? number : number == 0 ? 1 : 0;
    }
  }

  /** Cuts off a fraction first. */
  record Complement(Formula operand, Arithmetic arithmetic) implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      return arithmetic.result(~number(operand, board).longValue());
    }

    @Override
    public double peek(Blackboard board) {
      double number = operand.peek(board);
      return Double.isNaN(number) ? number : unlessLarge(~(long) number);
    }
  }

  private static double unlessLarge(long integer) {
    return Numbers.isLarge(integer) ? Double.NaN : (double) integer;
  }

  record Bitwise(LongBinaryOperator operator, Formula left, Formula right, Arithmetic arithmetic)
      implements Formula.Real {
    @Override
    public Object value(Blackboard board) {
      return arithmetic.result(
          operator.applyAsLong(
              ScriptValues.whole(left.value(board)), ScriptValues.whole(right.value(board))));
    }

    @Override
    public double peek(Blackboard board) {
      double first = left.peek(board);
      double second = right.peek(board);
      return (isWhole(first) && isWhole(second))
          ? unlessLarge(operator.applyAsLong((long) first, (long) second))
          : Double.NaN;
    }

    private static boolean isWhole(double number) {
      return number == Math.rint(number) && Math.abs(number) < 0x1p63;
    }
  }

  /** As in BehaviorTree.CPP, both sides are always evaluated. */
  record And(Formula left, Formula right) implements Formula.Truth {
    @Override
    public Object value(Blackboard board) {
      return ScriptValues.real(Boolean.logicalAnd(left.truth(board), right.truth(board)));
    }

    @Override
    public int peekTruth(Blackboard board) {
      int first = left.peekTruth(board);
      int second = right.peekTruth(board);
      return (first >= UNKNOWN || second >= UNKNOWN) ? UNKNOWN : first & second;
    }
  }

  record Or(Formula left, Formula right) implements Formula.Truth {
    @Override
    public Object value(Blackboard board) {
      return ScriptValues.real(Boolean.logicalOr(left.truth(board), right.truth(board)));
    }

    @Override
    public int peekTruth(Blackboard board) {
      return left.peekTruth(board) | right.peekTruth(board);
    }
  }

  record Join(Formula left, Formula right) implements Formula {
    @Override
    public Object value(Blackboard board) {
      return join(ScriptValues.text(left.value(board)), ScriptValues.text(right.value(board)));
    }
  }

  /** A script that doubles a string would otherwise fill the heap within thirty steps. */
  private static String join(String first, String second) {
    if (first.length() > LONGEST_STRING - second.length()) {
      throw new Fault("a script made a string past the limit of 32 MB");
    }
    return first.concat(second);
  }

  record Choice(Formula test, Formula then, Formula otherwise) implements Formula {
    private Formula chosen(Blackboard board) {
      double number = test.peek(board);
      if (!Double.isNaN(number)) {
        return number != 0 ? then : otherwise;
      }
      Object value = test.value(board);
      return (value instanceof String text
              ? holds(text)
              : ScriptValues.number(value).doubleValue() != 0)
          ? then
          : otherwise;
    }

    private static boolean holds(String text) {
      Double number = Numbers.realPrefix(text);
      return number == null ? !text.isEmpty() : number != 0;
    }

    @Override
    public Object value(Blackboard board) {
      return chosen(board).value(board);
    }

    @Override
    public double peek(Blackboard board) {
      double number = test.peek(board);
      return Double.isNaN(number) ? number : number != 0 ? then.peek(board) : otherwise.peek(board);
    }

    @Override
    public void run(Blackboard board) {
      chosen(board).run(board);
    }
  }

  /** Two statements. */
  record Then(Formula first, Formula second) implements Formula {
    @Override
    public Object value(Blackboard board) {
      first.run(board);
      return second.value(board);
    }

    @Override
    public boolean truth(Blackboard board) {
      first.run(board);
      return second.truth(board);
    }

    @Override
    public void run(Blackboard board) {
      first.run(board);
      second.run(board);
    }
  }
}
