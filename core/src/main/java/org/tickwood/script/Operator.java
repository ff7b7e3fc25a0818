package org.tickwood.script;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operators, each with how tightly it binds between two operands. */
public enum Operator {
  DEFINE(":=", Level.ASSIGNMENT),
  ASSIGN("=", Level.ASSIGNMENT),
  PLUS_ASSIGN("+=", Level.ASSIGNMENT),
  MINUS_ASSIGN("-=", Level.ASSIGNMENT),
  TIMES_ASSIGN("*=", Level.ASSIGNMENT),
  DIVIDE_ASSIGN("/=", Level.ASSIGNMENT),
  CHOOSE("?", Level.CHOICE),
  OR("||", 3),
  AND("&&", 4),
  EQUAL("==", Level.COMPARISON),
  UNEQUAL("!=", Level.COMPARISON),
  LESS("<", Level.COMPARISON),
  AT_MOST("<=", Level.COMPARISON),
  GREATER(">", Level.COMPARISON),
  AT_LEAST(">=", Level.COMPARISON),
  BIT_OR("|", 6),
  BIT_XOR("^", 6),
  BIT_AND("&", 7),
  PLUS("+", 8),
  MINUS("-", 8),
  JOIN("..", 8),
  TIMES("*", 9),
  DIVIDE("/", 9),
  COMPLEMENT("~", Level.PREFIX_ONLY),
  NOT("!", Level.PREFIX_ONLY);

  /** The levels that the parser treats specially. */
  static final class Level {
    static final int PREFIX_ONLY = 0;
    static final int ASSIGNMENT = 1;
    static final int CHOICE = 2;
    static final int COMPARISON = 5;
    static final int PREFIX = 10;

    private Level() {}
  }

  private static final Map<String, Operator> BY_SYMBOL = new HashMap<>();

  static {
    for (Operator operator : values()) {
      BY_SYMBOL.put(operator.symbol, operator);
    }
  }

  private final String symbol;
  final int level;

  Operator(String symbol, int level) {
    this.symbol = symbol;
    this.level = level;
  }

  static @Nullable Operator of(String symbol) {
    return BY_SYMBOL.get(symbol);
  }

  @Override
  public String toString() {
    return symbol;
  }
}
