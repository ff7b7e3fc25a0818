package org.tickwood.optimize;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.Wire;
import org.tickwood.script.Expression;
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
  record Row(List<TreeNode> conditions, boolean needsAll) {
    List<Edit> edits() {
      String joined = code(conditions.get(conditions.size() - 1));
      for (int i = conditions.size() - 2; i >= 0; i--) {
        String rest = i < conditions.size() - 2 ? "(" + joined + ")" : joined;
        joined =
            code(conditions.get(i)) + (needsAll ? " ? " + rest + " : false" : " ? true : " + rest);
      }
      List<Edit> edits = new ArrayList<>();
      edits.add(new Edit(script(conditions.get(0)).valueSpan(), joined));
      conditions.stream()
          .skip(1)
          .forEach(node -> edits.add(new Edit(Lines.withItsLine(node.extent()), "")));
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
        List<TreeNode> row = new ArrayList<>();
        for (PlanNode child : parent.children()) {
          boolean joinable = isJoinable(child);
          if (!row.isEmpty()
              && (!joinable
                  || row.size() == MOST_IN_A_ROW
                  || quote(row.get(0)) != quote(child.written()))) {
            rows.add(new Row(row, needsAll));
            row = new ArrayList<>();
          }
          if (joinable) {
            row.add(child.written());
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
    Wire wire = node.wire(script(written).name());
    PlannedScript planned = wire == null ? null : wire.script();
    if (planned == null) {
      return false;
    }
    Script script = planned.script();
    return script.statements().size() == 1
        && !(script.statements().get(0) instanceof Expression.Choice)
        && script.uses().stream().noneMatch(Script.Use::writes)
        && script.text().length() <= MOST_CHARACTERS
        && !script.text().strip().endsWith(";");
  }

  private static Attribute script(TreeNode condition) {
    return condition.attributes().get(0);
  }

  /** As it is written, with its entities. */
  private static String code(TreeNode condition) {
    return script(condition).valueSpan().text().strip();
  }

  private static char quote(TreeNode condition) {
    Span span = script(condition).span();
    return span.source().text().charAt(span.end() - 1);
  }
}
