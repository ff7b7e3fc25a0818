package org.tickwood.script;

import org.jspecify.annotations.Nullable;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/** What one version of BehaviorTree.CPP makes of the operators in one script. */
final class Grammar {
  /** In the first grammar, operators of two families cannot meet without parentheses. */
  enum Family {
    ARITHMETIC,
    BITS,
    JOIN,
    COMPARISON
  }

  private final BtcppVersion version;
  private final boolean isFirst;
  private boolean hasGroupedAsUsual = true;

  Grammar(BtcppVersion version) {
    this.version = version;
    this.isFirst = version.has(Quirk.FIRST_GRAMMAR);
  }

  boolean isFirst() {
    return isFirst;
  }

  boolean has(Quirk quirk) {
    return version.has(quirk);
  }

  /** How tightly an operator binds between two operands. */
  int level(Operator operator) {
    if (isFirst && operator == Operator.AND) {
      return Operator.OR.level;
    }
    return isFirst && operator == Operator.JOIN ? Operator.BIT_AND.level : operator.level;
  }

  boolean groupsRight(Operator operator) {
    return isFirst && has(Quirk.ARITHMETIC_GROUPS_RIGHT) && family(operator) == Family.ARITHMETIC;
  }

  /** Takes two operators of one level that follow each other. */
  void noteRow(Operator first, Operator second) {
    boolean differs =
        groupsRight(first)
            ? first == Operator.MINUS || first == Operator.DIVIDE
            : first == Operator.OR && second == Operator.AND;
    hasGroupedAsUsual &= !differs;
  }

  boolean hasGroupedAsUsual() {
    return hasGroupedAsUsual;
  }

  /** Null for an operator that mixes with all others. */
  @Nullable Family family(Operator operator) {
    if (!isFirst) {
      return null;
    }
    boolean comparisonsStandAlone = has(Quirk.COMPARISONS_STAND_ALONE);
    return switch (operator) {
      case PLUS, MINUS, TIMES, DIVIDE -> Family.ARITHMETIC;
      case BIT_AND, BIT_OR, BIT_XOR, NOT, COMPLEMENT -> Family.BITS;
      case JOIN -> comparisonsStandAlone ? Family.ARITHMETIC : Family.JOIN;
      default ->
          comparisonsStandAlone && operator.level == Operator.Level.COMPARISON
              ? Family.COMPARISON
              : null;
    };
  }

  ScriptSyntaxException refusal(String problem, int offset) {
    return new ScriptSyntaxException(version + " " + problem, offset);
  }
}
