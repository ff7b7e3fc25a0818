package org.tickwood.script;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.version.BtcppVersion;

/**
 * A parsed script. Its value is that of its last statement.
 *
 * @param groupsAsUsual false if an older grammar has grouped operators in another way than the
 *     newest
 */
public record Script(String text, List<Expression> statements, boolean groupsAsUsual) {
  public Script(String text, List<Expression> statements) {
    this(text, statements, true);
  }

  /** One reading or writing of a name. */
  public record Use(Expression.Name name, boolean writes) {}

  public static Script parse(String text) throws ScriptSyntaxException {
    return parse(text, BtcppVersion.UNNAMED);
  }

  public static Script parse(String text, BtcppVersion version) throws ScriptSyntaxException {
    Grammar grammar = new Grammar(version);
    return new Script(text, new Parser(text, grammar).statements(), grammar.hasGroupedAsUsual());
  }

  /** Every use of a name, in the order of evaluation. */
  public List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    statements.forEach(statement -> collect(statement, uses));
    return uses;
  }

  private static void collect(Expression expression, List<Use> uses) {
    for (Expression operand : expression.operands()) {
      collect(operand, uses);
    }
    if (expression instanceof Expression.Name name) {
      uses.add(new Use(name, false));
    } else if (expression instanceof Expression.Assignment assignment) {
      if (assignment.isCompound()) {
        uses.add(new Use(assignment.target(), false));
      }
      uses.add(new Use(assignment.target(), true));
    }
  }
}
