package org.tickwood.engine.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.tickwood.source.Mode;
import org.tickwood.text.Numbers;

/**
 * Computes with numbers that may be large integers: those beyond 2^53, which a double cannot tell
 * from their neighbours.
 *
 * <p>BehaviorTree.CPP computes in doubles, and so does compat mode, which reports the first result
 * that this changes. By default an integer and another whole number give an exact result, if that
 * is whole and fits in 64 bits. It is an integer if it is large, and else the real that C++ gives.
 */
public final class Arithmetic {
  enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE;

    double of(double a, double b) {
      return switch (this) {
        case ADD -> a + b;
        case SUBTRACT -> a - b;
        case MULTIPLY -> a * b;
        case DIVIDE -> a / b;
      };
    }

    /** 128 bits keep the fraction of any quotient of two longs from being rounded away. */
    BigDecimal of(BigDecimal a, BigDecimal b) {
      return switch (this) {
        case ADD -> a.add(b);
        case SUBTRACT -> a.subtract(b);
        case MULTIPLY -> a.multiply(b);
        case DIVIDE -> a.divide(b, MathContext.DECIMAL128);
      };
    }
  }

  private static final double LARGE = Numbers.LARGEST_EXACT;

  private final boolean rounds;
  private final Consumer<String> report;
  private final AtomicBoolean hasReported = new AtomicBoolean();

  public Arithmetic(Mode mode, Consumer<String> report) {
    this.rounds = mode == Mode.COMPAT;
    this.report = report;
  }

  /** A result that was computed in doubles, or NaN if {@link #apply} may give another. */
  static double unlessRounded(double result, double a, double b) {
    return Math.abs(result) < LARGE ? result : unlessOfIntegers(result, a, b);
  }

  private static double unlessOfIntegers(double result, double a, double b) {
    return Math.abs(result) <= 0x1p63 && isSmallWhole(a) && isSmallWhole(b) ? Double.NaN : result;
  }

  private static boolean isSmallWhole(double number) {
    return number == Math.rint(number) && Math.abs(number) <= LARGE;
  }

  Number apply(Operation operation, Number a, Number b) {
    double real = operation.of(a.doubleValue(), b.doubleValue());
    if (!Double.isFinite(real) || !countsAsIntegers(a, b, real)) {
      return real;
    }
    BigDecimal exact = operation.of(decimal(a), decimal(b));
    if (exact.signum() == 0) {
      // Only doubles know the sign of zero.
      return real == 0 ? real : choose(0.0, real);
    }
    boolean isLong =
        exact.stripTrailingZeros().scale() <= 0 && exact.toBigInteger().bitLength() < Long.SIZE;
    return choose(
        isLong ? ScriptValues.realUnlessLarge(exact.longValue()) : (Number) exact.doubleValue(),
        real);
  }

  /** A real beyond 2^53 may have been rounded already, so only a large integer makes it count. */
  private static boolean countsAsIntegers(Number a, Number b, double real) {
    if (Numbers.isLarge(a) || Numbers.isLarge(b)) {
      return Numbers.exactInteger(a) != null && Numbers.exactInteger(b) != null;
    }
    return (a instanceof Long || b instanceof Long)
        && Double.isNaN(unlessRounded(real, a.doubleValue(), b.doubleValue()));
  }

  /** What an operator gives whose result is this integer. */
  Number result(long integer) {
    return choose(ScriptValues.realUnlessLarge(integer), (double) integer);
  }

  private Number choose(Number exact, double rounded) {
    if (rounds && order(exact, rounded) != 0) {
      report(
          "%s becomes %s"
              .formatted(decimal(exact).toPlainString(), decimal(rounded).toPlainString()));
    }
    return rounds ? (Number) rounded : exact;
  }

  /** Whether a real must not become an integer, since its last digits may have been lost. */
  boolean distrusts(double real) {
    return !rounds && Math.abs(real) > LARGE;
  }

  boolean holds(Number a, Comparisons.Relation relation, Number b) {
    boolean ofReals = relation.holds(a.doubleValue(), b.doubleValue());
    if (!(Numbers.isLarge(a) || Numbers.isLarge(b))
        || a.doubleValue() != b.doubleValue()
        || relation.holds(order(a, b), 0) == ofReals) {
      return ofReals;
    }
    if (rounds) {
      report("%s and %s count as equal".formatted(a, b));
    }
    return rounds ? ofReals : !ofReals;
  }

  /** Equality as scripts and Switch see it. */
  public boolean areEqual(Number a, Number b) {
    return holds(a, Numbers::areClose, b);
  }

  private static int order(Number a, Number b) {
    return a instanceof Long first && b instanceof Long second
        ? Long.compare(first, second)
        : decimal(a).compareTo(decimal(b));
  }

  private static BigDecimal decimal(Number number) {
    return number instanceof Long integer
        ? BigDecimal.valueOf(integer)
        : new BigDecimal(number.doubleValue());
  }

  private void report(String loss) {
    if (!hasReported.getAndSet(true)) {
      report.accept(
          "rounds integers beyond 2^53 in compat mode, as BehaviorTree.CPP does: " + loss);
    }
  }
}
