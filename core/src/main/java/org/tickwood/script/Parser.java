package org.tickwood.script;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.script.Lexer.Token;
import org.tickwood.script.Operator.Level;

/** Precedence climbing over the tokens of one script. */
final class Parser {
  private static final int MOST_LEVELS = 256;

  /** Long chains such as {@code a + b + c} grow deep without recursion, so height is tracked. */
  private record Parsed(Expression expression, int height) {}

  private final Lexer lexer;
  private Token token;
  private int depth;

  Parser(String text) throws ScriptSyntaxException {
    lexer = new Lexer(text);
    token = lexer.next();
  }

  List<Expression> statements() throws ScriptSyntaxException {
    if (token.is("")) {
      throw new ScriptSyntaxException("the script is empty", 0);
    }
    List<Expression> statements = new ArrayList<>();
    while (!token.is("")) {
      statements.add(expression(Level.ASSIGNMENT).expression());
      while (token.is(";")) {
        advance();
      }
    }
    return List.copyOf(statements);
  }

  private Parsed expression(int loosest) throws ScriptSyntaxException {
    checkLevels(++depth);
    Parsed left = operand();
    for (Operator next = token.operator();
        next != null && next.level >= loosest;
        next = token.operator()) {
      left =
          switch (next.level) {
            case Level.ASSIGNMENT -> assignment(left, next);
            case Level.CHOICE -> choice(left);
            case Level.COMPARISON -> comparison(left);
            default -> binary(left, next);
          };
    }
    depth--;
    return left;
  }

  private Parsed operand() throws ScriptSyntaxException {
    Token first = advance();
    if (first.operand() != null) {
      return new Parsed(first.operand(), 1);
    }
    if (first.is("(")) {
      Parsed inner = expression(Level.ASSIGNMENT);
      expect(")");
      return inner;
    }
    Operator prefix = first.operator();
    if (prefix != null && (prefix == Operator.MINUS || prefix.level == Level.PREFIX_ONLY)) {
      Parsed inner = expression(Level.PREFIX);
      return above(new Expression.Prefix(prefix, inner.expression()), inner);
    }
    throw new ScriptSyntaxException(
        "expected a value, but found " + first.describe(), first.offset());
  }

  private Parsed assignment(Parsed left, Operator operator) throws ScriptSyntaxException {
    if (!(left.expression() instanceof Expression.Name target)) {
      String hint = operator == Operator.ASSIGN ? "; to compare, write '=='" : "";
      throw new ScriptSyntaxException(
          "only a key can stand left of '" + operator + "'" + hint, token.offset());
    }
    advance();
    Parsed value = expression(Level.ASSIGNMENT);
    return above(new Expression.Assignment(operator, target, value.expression()), value);
  }

  private Parsed choice(Parsed test) throws ScriptSyntaxException {
    advance();
    Parsed then = expression(Level.ASSIGNMENT);
    expect(":");
    Parsed otherwise = expression(Level.CHOICE);
    Expression choice =
        new Expression.Choice(test.expression(), then.expression(), otherwise.expression());
    return above(choice, test, then, otherwise);
  }

  private Parsed comparison(Parsed first) throws ScriptSyntaxException {
    List<Parsed> operands = new ArrayList<>(List.of(first));
    List<Operator> operators = new ArrayList<>();
    for (Operator next = token.operator();
        next != null && next.level == Level.COMPARISON;
        next = token.operator()) {
      advance();
      operators.add(next);
      operands.add(expression(Level.COMPARISON + 1));
    }
    List<Expression> compared = operands.stream().map(Parsed::expression).toList();
    return above(
        new Expression.Comparison(compared, List.copyOf(operators)),
        operands.toArray(Parsed[]::new));
  }

  private Parsed binary(Parsed left, Operator operator) throws ScriptSyntaxException {
    advance();
    Parsed right = expression(operator.level + 1);
    return above(
        new Expression.Binary(operator, left.expression(), right.expression()), left, right);
  }

  private Parsed above(Expression expression, Parsed... operands) throws ScriptSyntaxException {
    int height = 0;
    for (Parsed operand : operands) {
      height = Math.max(height, operand.height() + 1);
    }
    checkLevels(height);
    return new Parsed(expression, height);
  }

  private void checkLevels(int levels) throws ScriptSyntaxException {
    if (levels > MOST_LEVELS) {
      throw new ScriptSyntaxException(
          "the script is past the limit of " + MOST_LEVELS + " levels", token.offset(), true);
    }
  }

  private void expect(String symbol) throws ScriptSyntaxException {
    if (!token.is(symbol)) {
      throw new ScriptSyntaxException(
          "expected '" + symbol + "', but found " + token.describe(), token.offset());
    }
    advance();
  }

  private Token advance() throws ScriptSyntaxException {
    Token current = token;
    token = lexer.next();
    return current;
  }
}
