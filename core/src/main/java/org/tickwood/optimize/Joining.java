package org.tickwood.optimize;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.Wire;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.script.Script;
import org.tickwood.source.Edit;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.TreeNode;

/**
 * Joins script conditions that stand in a row. It writes {@code a ? b : false}, since a script's
 * {@code &&} evaluates both sides, and the first may be there to keep the second from failing.
 */
final class Joining {
  /** Longer rows would be hard to read. */
  private static final int MOST_IN_A_ROW = 6;

  /** Leaves room for the levels that joining adds, below the limit of scripts. */
  private static final int MOST_CHARACTERS = 200;

  /** Conditions that become one, under a parent that needs all of them or any. */
  record Row(List<PlanNode> conditions, boolean needsAll) {
    List<Edit> edits() {
      String joined = code(conditions.get(conditions.size() - 1));
      for (int i = conditions.size() - 2; i >= 0; i--) {
        String rest = i < conditions.size() - 2 ? "(" + joined + ")" : joined;
        joined =
            asTest(conditions.get(i))
                + (needsAll ? " ? " + rest + " : false" : " ? true : " + rest);
      }
      List<Edit> edits = new ArrayList<>();
      edits.add(new Edit(script(conditions.get(0)).valueSpan(), joined));
      conditions.stream()
          .skip(1)
          .forEach(node -> edits.add(new Edit(Lines.withItsLine(node.written().extent()), "")));
      return edits;
    }
  }

  private Joining() {}

  static List<Row> rows(Version version) {
    List<Row> rows = new ArrayList<>();
    for (List<Version.Use> uses : version.lastFirst()) {
      PlanNode parent = uses.get(0).node();
      boolean needsAll = parent.has(Habit.ADVANCES_ON_SUCCESS);
      if (Hoisting.isPlain(parent) && (needsAll || parent.has(Habit.ADVANCES_ON_FAILURE))) {
        List<PlanNode> row = new ArrayList<>();
        for (PlanNode child : parent.children()) {
          boolean joinable = isJoinable(child);
          if (!row.isEmpty()
              && (!joinable || row.size() == MOST_IN_A_ROW || quote(row.get(0)) != quote(child))) {
            rows.add(new Row(row, needsAll));
            row = new ArrayList<>();
          }
          if (joinable) {
            row.add(child);
          }
        }
        rows.add(new Row(row, needsAll));
      }
    }
    rows.removeIf(row -> row.conditions().size() < 2);
    return rows;
  }

  /**
   * A name, a kind, a cache or a comment would be lost. A choice is what joining gives, so it
   * stays.
   */
  private static boolean isJoinable(PlanNode node) {
    TreeNode written = node.written();
    if (node.origin() != PlanNode.Origin.BUILT_IN
        || !node.isCondition()
        || written.attributes().size() != 1
        || written.extent().text().contains("<!--")) {
      return false;
    }
    Script script = parsed(node);
    return script != null
        && script.statements().size() == 1
        && !(script.statements().get(0) instanceof Expression.Choice)
        && script.uses().stream().noneMatch(Script.Use::writes)
        && script.text().length() <= MOST_CHARACTERS
        && !script.text().strip().endsWith(";");
  }

  /**
   * A choice takes any word for true, even 'false', where a condition fails the tick. {@code ||}
   * judges as a condition does, so a value that may have no truth goes through that.
   */
  private static String asTest(PlanNode condition) {
    Expression test = Objects.requireNonNull(parsed(condition)).statements().get(0);
    boolean isTruth =
        test instanceof Expression.Comparison
            || (test instanceof Expression.Prefix prefix && prefix.operator() == Operator.NOT)
            || (test instanceof Expression.Binary binary
                && (binary.operator() == Operator.AND || binary.operator() == Operator.OR));
    return isTruth ? code(condition) : code(condition) + " || false";
  }

  private static @Nullable Script parsed(PlanNode condition) {
    Wire wire = condition.wire(script(condition).name());
    PlannedScript planned = wire == null ? null : wire.script();
    return planned == null ? null : planned.script();
  }

  private static Attribute script(PlanNode condition) {
    return condition.written().attributes().get(0);
  }

  /** As it is written, with its entities. */
  private static String code(PlanNode condition) {
    return script(condition).valueSpan().text().strip();
  }

  private static char quote(PlanNode condition) {
    Span span = script(condition).span();
    return span.source().text().charAt(span.end() - 1);
  }
}
