package org.tickwood.runtime;

import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import org.tickwood.plan.ValueType;

/**
 * The operands and operators of scripts. Each arithmetic operator has a record of its own because
 * HotSpot inlines a method into itself only once, and formulas nest deeper than that.
 */
final class Operators {
  private static final int LONGEST_STRING = 32 << 20;

  private Operators() {}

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
    public boolean isNumber(Context context) {
      return !Double.isNaN(exact);
    }

    @Override
    public double number(Context context) {
      return Double.isNaN(exact) ? ScriptValues.number(constant) : exact;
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
    public boolean isNumber(Context context) {
      return !Double.isNaN(context.numbers[index]);
    }

    @Override
    public double number(Context context) {
      double number = context.numbers[index];
      return Double.isNaN(number) ? ScriptValues.number(value(context)) : number;
    }

    @Override
    public boolean truth(Context context) {
      double number = context.numbers[index];
      if (number == 0 || number == 1) {
        return number == 1;
      }
      return context.sort(index) == Blackboard.REAL || ScriptValues.truth(value(context));
    }
  }

  /** Adds numbers or joins strings. With a number on its left it is a number, or an error. */
  record Sum(Formula left, Formula right) implements Formula {
    @Override
    public Object value(Context context) {
      Object first = left.value(context);
      if (!(first instanceof String text)) {
        return ScriptValues.number(first) + right.number(context);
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
    public boolean isNumber(Context context) {
      return left.isNumber(context);
    }

    @Override
    public double number(Context context) {
      return left.number(context) + right.number(context);
    }

    @Override
    public boolean truth(Context context) {
      return number(context) != 0;
    }
  }

  record Difference(Formula left, Formula right) implements Formula.Real {
    @Override
    public double number(Context context) {
      return left.number(context) - right.number(context);
    }
  }

  record Product(Formula left, Formula right) implements Formula.Real {
    @Override
    public double number(Context context) {
      return left.number(context) * right.number(context);
    }
  }

  record Quotient(Formula left, Formula right) implements Formula.Real {
    @Override
    public double number(Context context) {
      return left.number(context) / right.number(context);
    }
  }

  record Prefixed(DoubleUnaryOperator operator, Formula operand) implements Formula.Real {
    @Override
    public double number(Context context) {
      return operator.applyAsDouble(operand.number(context));
    }
  }

  record Bitwise(LongBinaryOperator operator, Formula left, Formula right) implements Formula.Real {
    @Override
    public double number(Context context) {
      return (double)
          operator.applyAsLong(
              ScriptValues.whole(left, context), ScriptValues.whole(right, context));
    }
  }

  /** As in BehaviorTree.CPP, both sides are always evaluated. */
  record And(Formula left, Formula right) implements Formula.Truth {
    @Override
    public boolean truth(Context context) {
      return Boolean.logicalAnd(left.truth(context), right.truth(context));
    }
  }

  record Or(Formula left, Formula right) implements Formula.Truth {
    @Override
    public boolean truth(Context context) {
      return Boolean.logicalOr(left.truth(context), right.truth(context));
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
      if (test.isNumber(context)) {
        return test.number(context) != 0 ? then : otherwise;
      }
      Object value = test.value(context);
      return (value instanceof String text ? !text.isEmpty() : ScriptValues.number(value) != 0)
          ? then
          : otherwise;
    }

    @Override
    public Object value(Context context) {
      return chosen(context).value(context);
    }

    @Override
    public boolean isNumber(Context context) {
      return then.isNumber(context) && otherwise.isNumber(context);
    }

    @Override
    public double number(Context context) {
      return chosen(context).number(context);
    }

    @Override
    public boolean truth(Context context) {
      return chosen(context).truth(context);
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
