package org.tickwood.script;

import java.util.List;

/** A part of a script, as written. */
public sealed interface Expression {
  /** The parts directly inside this one, in the order written. */
  default List<Expression> operands() {
    return List.of();
  }

  /**
   * Holds a Long, a Double or a String. {@code true} and {@code false} are Doubles, but in older
   * versions Longs.
   */
  record Literal(Object value) implements Expression {}

  /** A key or an enum name, at an offset into the script's text. */
  record Name(String name, int offset) implements Expression {}

  record Prefix(Operator operator, Expression operand) implements Expression {
    @Override
    public List<Expression> operands() {
      return List.of(operand);
    }
  }

  record Binary(Operator operator, Expression left, Expression right) implements Expression {
    @Override
    public List<Expression> operands() {
      return List.of(left, right);
    }
  }

  /** {@code a < b <= c}: one operator fewer than operands. */
  record Comparison(List<Expression> operands, List<Operator> operators) implements Expression {}

  record Choice(Expression test, Expression then, Expression otherwise) implements Expression {
    @Override
    public List<Expression> operands() {
      return List.of(test, then, otherwise);
    }
  }

  record Assignment(Operator operator, Name target, Expression value) implements Expression {
    @Override
    public List<Expression> operands() {
      return List.of(value);
    }

    /** Whether it needs the target's old value, as {@code +=} does. */
    public boolean isCompound() {
      return operator != Operator.DEFINE && operator != Operator.ASSIGN;
    }
  }
}
