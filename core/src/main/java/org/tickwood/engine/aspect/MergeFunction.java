package org.tickwood.engine.aspect;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.tickwood.engine.formula.ScriptValues;
import org.tickwood.engine.placement.BindingSettings;
import org.tickwood.engine.ticking.OutputPort;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.text.Numbers;
import org.tickwood.wiring.Fault;

/** A merge function. The standard ones give the same result, to the bit, in every order. */
interface MergeFunction {
  /** A stored value, and the type of the slot that holds it. */
  record Value(ValueType type, Object stored) {}

  /** Of values that tie, the last in this order stands for them all. Reals come last. */
  Comparator<Value> CANONICAL =
      Comparator.comparing((Value value) -> value.stored instanceof Double)
          .thenComparing(value -> value.type.name())
          .thenComparing(value -> value.stored instanceof String text ? text : "");

  /**
   * The usual case, which allocates nothing: plain numbers of one type. NaN, which is also what
   * stands for any other value, hands over to {@link #ofValues}.
   */
  double ofTwo(double a, double b);

  /** The same for one or more. */
  default double ofNumbers(double[] numbers, int from, int count) {
    double merged = ofTwo(numbers[from], numbers[from + count - 1]);
    for (int i = from + 1; i < from + count - 1; i++) {
      merged = ofTwo(merged, numbers[i]);
    }
    return merged;
  }

  /** Whether the usual case is sure to show the fraction, if any, in its result for integers. */
  default boolean showsFraction(double merged, int count) {
    return true;
  }

  /** The general case. There is at least one value. */
  Value ofValues(List<Value> values, Key key, ValueTypes types);

  static MergeFunction named(String name, BindingSettings settings) {
    return switch (name) {
      case "min" -> new Extreme(false);
      case "max" -> new Extreme(true);
      case "mean" -> new Mean();
      case "equal" -> new Equal();
      default -> new Registered(name, Objects.requireNonNull(settings.merges().get(name)));
    };
  }

  /** {@code SetBlackboard} stores text in an untyped entry, so text may spell the number. */
  private static Number number(Value value, Key key) {
    Object number = value.stored instanceof String text ? Numbers.whole(text) : value.stored;
    if (number == null || !ScriptValues.isNumber(number)) {
      throw new Fault(
          "the merge of '%s' needs numbers, but a child wrote %s"
              .formatted(key, ScriptValues.describe(value.stored)));
    }
    return (Number) number;
  }

  /** {@code min} and {@code max}. A NaN wins in both, so that it is not hidden. */
  record Extreme(boolean greatest) implements MergeFunction {
    @Override
    public double ofTwo(double a, double b) {
      return greatest ? Math.max(a, b) : Math.min(a, b);
    }

    /** Integers are compared several times as fast as doubles. NaNs lie at both of their ends. */
    @Override
    public double ofNumbers(double[] numbers, int from, int count) {
      long least = Long.MAX_VALUE;
      long most = Long.MIN_VALUE;
      for (int i = from; i < from + count; i++) {
        long rank = flipNegative(Double.doubleToRawLongBits(numbers[i]));
        least = Math.min(least, rank);
        most = Math.max(most, rank);
      }
      return ofTwo(
          Double.longBitsToDouble(flipNegative(least)),
          Double.longBitsToDouble(flipNegative(most)));
    }

    /** Turns a double's bits into a long of the same order, and back. */
    private static long flipNegative(long bits) {
      return bits ^ ((bits >> 63) >>> 1);
    }

    @Override
    public Value ofValues(List<Value> values, Key key, ValueTypes types) {
      int sign = greatest ? 1 : -1;
      // Doubles cannot tell large integers apart.
      Comparator<Value> order =
          Comparator.<Value>comparingDouble(value -> sign * number(value, key).doubleValue())
              .thenComparingLong(value -> number(value, key).longValue() ^ (greatest ? 0 : -1));
      values.forEach(value -> number(value, key));
      return Collections.max(values, order.thenComparing(CANONICAL));
    }
  }

  /**
   * The arithmetic mean. Rounding would make a plain sum of three or more depend on their order.
   */
  record Mean() implements MergeFunction {
    private static final long EXPONENT = 0x7FFL << 52;

    @Override
    public double ofTwo(double a, double b) {
      return a / 2 + b / 2;
    }

    /**
     * Splits each number into a high and a low part, on two grids so coarse that the parts add up
     * without rounding. What lies below the finer grid is dropped.
     */
    @Override
    public double ofNumbers(double[] numbers, int from, int count) {
      if (count <= 2) {
        return MergeFunction.super.ofNumbers(numbers, from, count);
      }
      long exponent = 0;
      for (int i = from; i < from + count; i++) {
        exponent = Math.max(exponent, Double.doubleToRawLongBits(numbers[i]) & EXPONENT);
      }
      double room = 8.0 * Integer.highestOneBit(count);
      double coarse = Double.longBitsToDouble(exponent) * room;
      double fine = coarse * room * 0x1p-53;
      double high = 0;
      double low = 0;
      for (int i = from; i < from + count; i++) {
        double part = (coarse + numbers[i]) - coarse;
        high += part;
        low += (fine + (numbers[i] - part)) - fine;
      }
      return (high + low) / count;
    }

    @Override
    public boolean showsFraction(double merged, int count) {
      return Math.abs(merged) * count < Numbers.LARGEST_EXACT / 2.0;
    }

    @Override
    public Value ofValues(List<Value> values, Key key, ValueTypes types) {
      List<Number> given = values.stream().map(value -> number(value, key)).toList();
      Value like = Collections.max(values, CANONICAL);
      boolean isOfIntegers =
          given.stream().allMatch(number -> Numbers.exactInteger(number) != null)
              && (given.stream().anyMatch(Numbers::isLarge) || !(like.stored instanceof Double));
      Number mean = isOfIntegers ? ofIntegers(given, key) : (Number) ofReals(given);
      Long whole = like.stored instanceof Double ? null : Numbers.exactInteger(mean);
      return new Value(
          like.type,
          OutputPort.fit(
              whole == null ? mean : whole,
              Numbers.isLarge(mean) ? ValueType.LONG : ValueType.DOUBLE,
              like.type,
              key));
    }

    private static Number ofIntegers(List<Number> integers, Key key) {
      BigDecimal mean =
          integers.stream()
              .map(integer -> BigDecimal.valueOf(integer.longValue()))
              .reduce(BigDecimal.ZERO, BigDecimal::add)
              .divide(BigDecimal.valueOf(integers.size()), MathContext.DECIMAL128);
      if (mean.stripTrailingZeros().scale() <= 0) {
        return mean.longValue();
      }
      double real = mean.doubleValue();
      if (real == Math.rint(real)) {
        throw new Fault(
            "the mean of '%s' is %s, which is no integer and too large for a real to hold"
                .formatted(key, mean.toPlainString()));
      }
      return real;
    }

    private double ofReals(List<Number> reals) {
      double[] numbers = reals.stream().mapToDouble(Number::doubleValue).toArray();
      double mean = ofNumbers(numbers, 0, numbers.length);
      if (Double.isNaN(mean)) {
        // No grid fits infinities, or numbers next to them.
        mean = Arrays.stream(numbers).sorted().map(number -> number / numbers.length).sum();
      }
      return mean;
    }
  }

  /** The one value that every writer agrees on. */
  record Equal() implements MergeFunction {
    @Override
    public double ofTwo(double a, double b) {
      // Zero and minus zero are equal, and max picks the same one in every order.
      return a == b ? Math.max(a, b) : Double.NaN;
    }

    @Override
    public Value ofValues(List<Value> values, Key key, ValueTypes types) {
      Value first = values.get(0);
      for (Value value : values) {
        if (!Objects.deepEquals(plain(value.stored), plain(first.stored))) {
          throw new Fault(
              "the merge of '%s' is 'equal', but its children wrote %s and %s"
                  .formatted(
                      key, first.type.toJava(first.stored), value.type.toJava(value.stored)));
        }
      }
      return Collections.max(values, CANONICAL);
    }

    private static Object plain(Object stored) {
      Long whole = stored instanceof Double real ? Numbers.exactInteger(real) : null;
      return whole == null ? stored : whole;
    }
  }

  /** A user's function. */
  record Registered(String name, Function<List<Object>, Object> function) implements MergeFunction {
    @Override
    public double ofTwo(double a, double b) {
      return Double.NaN;
    }

    @Override
    public Value ofValues(List<Value> values, Key key, ValueTypes types) {
      Object merged = function.apply(values.stream().map(it -> it.type.toJava(it.stored)).toList());
      if (merged == null) {
        throw new Fault("the merge '%s' gave null for '%s'".formatted(name, key));
      }
      ValueType type = Collections.max(values, CANONICAL).type;
      return new Value(
          type, OutputPort.fit(ValueType.toStored(merged), types.ofValue(merged), type, key));
    }
  }
}
