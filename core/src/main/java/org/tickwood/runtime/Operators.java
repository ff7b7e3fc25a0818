package org.tickwood.runtime;

import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Numbers;
import org.tickwood.plan.ValueType;
import org.tickwood.wiring.Fault;

/**
 * The operands and operators of scripts. Each arithmetic operator has a record of its own because
 * HotSpot inlines a method into itself only once, and formulas nest deeper than that.
 */
final class Operators {
  private static final int LONGEST_STRING = 32 << 20;

  private Operators() {}

  private static double number(Formula operand, Context context) {
    return ScriptValues.number(operand.value(context));
  }

  /** {@code exact} is NaN unless the value is a number that a double holds exactly. */
  record Constant(Object constant, double exact) implements Formula {
    static Constant of(Object value) {
      return new Constant(
          value,
          ScriptValues.isNumber(value) && ValueType.DOUBLE.convert(value) instanceof Double real
              ? real
              : Double.NaN);
    }

    @Override
    public Object value(Context context) {
      return constant;
    }

    @Override
    public double peek(Context context) {
      return exact;
    }

    @Override
    public @Nullable String peekText(Context context) {
      return constant instanceof String text ? text : null;
    }
  }

  record Read(int index, String name) implements Formula {
    @Override
    public Object value(Context context) {
      Object stored = context.stored(index);
      if (stored == null) {
        throw new Fault(
            "a script reads '"
                + name
                + "', which "
                + (context.sort(index) == Blackboard.ABSENT ? "does not exist" : "has no value"));
      }
      return stored;
    }

    @Override
    public double peek(Context context) {
      return context.numbers[index];
    }

    @Override
    public @Nullable String peekText(Context context) {
      return context.sort(index) == Blackboard.OBJECT
              && context.objects[index] instanceof String text
          ? text
          : null;
    }

    @Override
    public int peekTruth(Context context) {
      double number = context.numbers[index];
      return number == 0
          ? FALSE
          : (number == 1 || context.sort(index) == Blackboard.REAL) ? TRUE : UNKNOWN;
    }
  }

  /** Adds numbers or joins strings. */
  record Sum(Formula left, Formula right) implements Formula.Real {
    @Override
    public Object value(Context context) {
      Object first = left.value(context);
      if (!(first instanceof String text)) {
        return ScriptValues.number(first) + number(right, context);
      }
      Object second = right.value(context);
      if (!(second instanceof String more)) {
        throw new Fault(
            "'+' cannot add "
                + ScriptValues.describe(second)
                + " to a string; join them with '..'");
      }
      return join(text, more);
    }

    @Override
    public double peek(Context context) {
      return left.peek(context) + right.peek(context);
    }
  }

  record Difference(Formula left, Formula right) implements Formula.Real {
    @Override
    public Object value(Context context) {
      return number(left, context) - number(right, context);
    }

    @Override
    public double peek(Context context) {
      return left.peek(context) - right.peek(context);
    }
  }

  record Product(Formula left, Formula right) implements Formula.Real {
    @Override
    public Object value(Context context) {
      return number(left, context) * number(right, context);
    }

    @Override
    public double peek(Context context) {
      return left.peek(context) * right.peek(context);
    }
  }

  record Quotient(Formula left, Formula right) implements Formula.Real {
    @Override
    public Object value(Context context) {
      return number(left, context) / number(right, context);
    }

    @Override
    public double peek(Context context) {
      return left.peek(context) / right.peek(context);
    }
  }

  record Prefixed(DoubleUnaryOperator operator, Formula operand) implements Formula.Real {
    @Override
    public Object value(Context context) {
      return operator.applyAsDouble(number(operand, context));
    }

    @Override
    public double peek(Context context) {
      double number = operand.peek(context);
      return Double.isNaN(number) ? number : operator.applyAsDouble(number);
    }
  }

  record Bitwise(LongBinaryOperator operator, Formula left, Formula right) implements Formula.Real {
    @Override
    public Object value(Context context) {
      return (double)
          operator.applyAsLong(
              ScriptValues.whole(left.value(context)), ScriptValues.whole(right.value(context)));
    }

    @Override
    public double peek(Context context) {
      double first = left.peek(context);
      double second = right.peek(context);
      return (isWhole(first) && isWhole(second))
          ? (double) operator.applyAsLong((long) first, (long) second)
          : Double.NaN;
    }

    private static boolean isWhole(double number) {
      return number == Math.rint(number) && Math.abs(number) < 0x1p63;
    }
  }

  /** As in BehaviorTree.CPP, both sides are always evaluated. */
  record And(Formula left, Formula right) implements Formula.Truth {
    @Override
    public Object value(Context context) {
      return ScriptValues.real(Boolean.logicalAnd(left.truth(context), right.truth(context)));
    }

    @Override
    public int peekTruth(Context context) {
      int first = left.peekTruth(context);
      int second = right.peekTruth(context);
      return (first >= UNKNOWN || second >= UNKNOWN) ? UNKNOWN : first & second;
    }
  }

  record Or(Formula left, Formula right) implements Formula.Truth {
    @Override
    public Object value(Context context) {
      return ScriptValues.real(Boolean.logicalOr(left.truth(context), right.truth(context)));
    }

    @Override
    public int peekTruth(Context context) {
      return left.peekTruth(context) | right.peekTruth(context);
    }
  }

  record Join(Formula left, Formula right) implements Formula {
    @Override
    public Object value(Context context) {
      return join(ScriptValues.text(left.value(context)), ScriptValues.text(right.value(context)));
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
    private Formula chosen(Context context) {
      double number = test.peek(context);
      if (!Double.isNaN(number)) {
        return number != 0 ? then : otherwise;
      }
      Object value = test.value(context);
      return (value instanceof String text ? holds(text) : ScriptValues.number(value) != 0)
          ? then
          : otherwise;
    }

    private static boolean holds(String text) {
      Double number = Numbers.realPrefix(text);
      return number == null ? !text.isEmpty() : number != 0;
    }

    @Override
    public Object value(Context context) {
      return chosen(context).value(context);
    }

    @Override
    public double peek(Context context) {
      double number = test.peek(context);
      return Double.isNaN(number)
          ? number
          : number != 0 ? then.peek(context) : otherwise.peek(context);
    }

    @Override
    public void run(Context context) {
      chosen(context).run(context);
    }
  }

  /** Two statements. */
  record Then(Formula first, Formula second) implements Formula {
    @Override
    public Object value(Context context) {
      first.run(context);
      return second.value(context);
    }

    @Override
    public boolean truth(Context context) {
      first.run(context);
      return second.truth(context);
    }

    @Override
    public void run(Context context) {
      first.run(context);
      second.run(context);
    }
  }
}
