package org.tickwood.analysis;

import java.util.function.Function;
import org.tickwood.plan.ValueType;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.text.Numbers;

/** What sort of value a script computes or an entry is given, as far as the files show. */
public enum ValueSort {
  /** Stored as an integer: only integer literals and ports give one. */
  INTEGER,
  /** A real, with no sign that it has a fraction. */
  REAL,
  /** A real that has a fraction, as a rule. */
  FRACTION,
  TEXT,
  UNKNOWN;

  public boolean isNumber() {
    return this == INTEGER || this == REAL || this == FRACTION;
  }

  public static ValueSort ofValue(Object stored) {
    if (stored instanceof Double real) {
      return Numbers.exactInteger(real) == null ? FRACTION : REAL;
    }
    return stored instanceof Long ? INTEGER : stored instanceof String ? TEXT : UNKNOWN;
  }

  public static ValueSort ofType(ValueType type) {
    return switch (type.form()) {
      case BOOL, INTEGER, ENUM -> INTEGER;
      case REAL -> FRACTION;
      case TEXT -> TEXT;
      case ANY, OBJECT, OPAQUE -> UNKNOWN;
    };
  }

  public static ValueSort of(Expression expression, Function<String, ValueSort> ofName) {
    if (expression instanceof Expression.Literal literal) {
      return ofValue(literal.value());
    } else if (expression instanceof Expression.Name name) {
      return ofName.apply(name.name());
    } else if (expression instanceof Expression.Prefix prefix) {
      return prefix.operator() == Operator.MINUS
          ? of(Operator.MINUS, REAL, of(prefix.operand(), ofName))
          : REAL;
    } else if (expression instanceof Expression.Binary binary) {
      return of(binary.operator(), of(binary.left(), ofName), of(binary.right(), ofName));
    } else if (expression instanceof Expression.Choice choice) {
      ValueSort then = of(choice.then(), ofName);
      ValueSort otherwise = of(choice.otherwise(), ofName);
      return then == otherwise
          ? then
          : then.isNumber() && otherwise.isNumber() ? of(Operator.PLUS, then, otherwise) : UNKNOWN;
    }
    return expression instanceof Expression.Comparison ? REAL : UNKNOWN;
  }

  /** The result of an operator between two operands. */
  public static ValueSort of(Operator operator, ValueSort left, ValueSort right) {
    ValueSort number = left == FRACTION || right == FRACTION ? FRACTION : REAL;
    return switch (operator) {
      case DEFINE, ASSIGN -> right;
      case JOIN -> TEXT;
      case PLUS, PLUS_ASSIGN ->
          left.isNumber() || right.isNumber()
              ? number
              : left == TEXT || right == TEXT ? TEXT : UNKNOWN;
      case MINUS, MINUS_ASSIGN, TIMES, TIMES_ASSIGN -> number;
      case DIVIDE, DIVIDE_ASSIGN -> FRACTION;
      default -> REAL;
    };
  }
}
