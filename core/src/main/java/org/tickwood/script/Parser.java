package org.tickwood.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.script.Lexer.Token;
import org.tickwood.script.Operator.Level;
import org.tickwood.version.Quirk;

/** Precedence climbing over the tokens of one script. */
final class Parser {
  private static final int MOST_LEVELS = 256;

  /** Long chains such as {@code a + b + c} grow deep without recursion, so height is tracked. */
  private record Parsed(Expression expression, int height) {}

  private final Lexer lexer;
  private Token token;
  private int depth;
  private final Grammar grammar;

  /** The first operator with a family, within the innermost parentheses or the statement. */
  private @Nullable Operator ofFamily;

  Parser(String text, Grammar grammar) throws ScriptSyntaxException {
    this.grammar = grammar;
    lexer = new Lexer(text, grammar);
    token = lexer.next();
  }

  List<Expression> statements() throws ScriptSyntaxException {
    if (token.is("")) {
      throw new ScriptSyntaxException("the script is empty", 0);
    }
    List<Expression> statements = new ArrayList<>();
    while (!token.is("")) {
      statements.add(apart().expression());
      skipSeparators();
    }
    return List.copyOf(statements);
  }

  private void skipSeparators() throws ScriptSyntaxException {
    if (!grammar.isFirst()) {
      while (token.is(";")) {
        advance();
      }
    } else if (!token.is("")) {
      int semicolon = token.offset();
      expect(";");
      if (token.is("")) {
        throw grammar.refusal("takes no ';' after the last statement", semicolon);
      }
    }
  }

  /** An expression whose operators do not meet those around it. */
  private Parsed apart() throws ScriptSyntaxException {
    Operator outer = ofFamily;
    ofFamily = null;
    Parsed inner = expression(Level.ASSIGNMENT);
    ofFamily = outer;
    return inner;
  }

  private Parsed expression(int loosest) throws ScriptSyntaxException {
    return expression(loosest, null);
  }

  /** {@code before} is the operator on the left, if it takes in what follows on its own level. */
  private Parsed expression(int loosest, @Nullable Operator before) throws ScriptSyntaxException {
    checkLevels(++depth);
    Parsed left = operand();
    Operator last = null;
    for (Operator next = token.operator();
        next != null && grammar.level(next) >= loosest;
        next = token.operator()) {
      checkFamily(next, token.offset());
      checkRow(before, next);
      checkRow(last, next);
      last = next;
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

  private void checkRow(@Nullable Operator earlier, Operator next) throws ScriptSyntaxException {
    if (grammar.isFirst() && earlier != null && grammar.level(earlier) == grammar.level(next)) {
      if (next.level <= Level.CHOICE) {
        throw grammar.refusal("needs parentheses round a second '" + next + "'", token.offset());
      }
      grammar.noteRow(earlier, next);
    }
  }

  private void checkFamily(Operator operator, int offset) throws ScriptSyntaxException {
    if (operator == Operator.JOIN && grammar.has(Quirk.NO_JOIN)) {
      throw grammar.refusal("has no '..'", offset);
    }
    Grammar.Family family = grammar.family(operator);
    if (family != null && ofFamily == null) {
      ofFamily = operator;
    } else if (family != null && ofFamily != null && family != grammar.family(ofFamily)) {
      throw grammar.refusal(
          "does not mix '" + operator + "' with '" + ofFamily + "' without parentheses", offset);
    }
  }

  private Parsed operand() throws ScriptSyntaxException {
    Token first = advance();
    if (first.operand() != null) {
      return new Parsed(first.operand(), 1);
    }
    if (first.is("(")) {
      Parsed inner = apart();
      expect(")");
      return inner;
    }
    if (grammar.isFirst()
        && first.is("+")
        && token.isDecimal()
        && token.offset() == first.offset() + 1) {
      return operand();
    }
    Operator prefix = first.operator();
    if (prefix != null && (prefix == Operator.MINUS || prefix.level == Level.PREFIX_ONLY)) {
      checkFamily(prefix, first.offset());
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
    Parsed value = expression(Level.ASSIGNMENT, operator);
    return above(new Expression.Assignment(operator, target, value.expression()), value);
  }

  private Parsed choice(Parsed test) throws ScriptSyntaxException {
    advance();
    Parsed then = apart();
    expect(":");
    Parsed otherwise = expression(Level.CHOICE, Operator.CHOOSE);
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
    int level = grammar.level(operator);
    Parsed right =
        grammar.groupsRight(operator) ? expression(level, operator) : expression(level + 1);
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
