package org.tickwood.cli.run;

import static org.tickwood.text.FindingText.printable;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.cli.Paint;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** Draws a tree and its blackboard as lines for a terminal. */
final class TreePicture {
  private static final int MOST_ENTRIES = 6;
  private static final int STATUS_WIDTH = "RUNNING ".length();

  private record Row(PlanNode node, String branches, int folded) {}

  private final Plan plan;

  TreePicture(Plan plan) {
    this.plan = plan;
  }

  /**
   * At most {@code height} lines. If need be, idle branches fold, and then the top scrolls away.
   */
  List<String> draw(Activity activity, int height) {
    List<String> entries = activity.entries();
    int shownEntries = Math.min(entries.size(), Math.min(MOST_ENTRIES, height / 4));
    int room = Math.max(3, height - 1 - shownEntries - (entries.size() > shownEntries ? 1 : 0));
    List<Row> rows = new ArrayList<>();
    addRows(plan.root(), "", "", plan.nodes().size() > room ? activity : null, rows);

    List<String> lines = new ArrayList<>();
    lines.add(activity.when());
    int count = rows.size() <= room ? rows.size() : room - 1;
    int first = Math.max(0, Math.min(rows.size() - count, focus(rows, activity) - count * 2 / 3));
    rows.subList(first, first + count).forEach(row -> lines.add(line(row, activity)));
    if (count < rows.size()) {
      lines.add(faint("... " + first + " rows above, " + (rows.size() - first - count) + " below"));
    }
    entries.subList(0, shownEntries).forEach(it -> lines.add(Paint.CYAN.on(printable(it), true)));
    if (entries.size() > shownEntries) {
      lines.add(faint("... " + (entries.size() - shownEntries) + " more entries"));
    }
    return lines;
  }

  private static void addRows(
      PlanNode node, String branch, String trunk, @Nullable Activity foldBy, List<Row> rows) {
    boolean folds = foldBy != null && !isCurrent(node, foldBy);
    rows.add(new Row(node, branch, folds ? node.lastUid() - node.uid() : 0));
    List<PlanNode> children = folds ? List.of() : node.children();
    for (PlanNode child : children) {
      boolean last = child.position() == children.size() - 1;
      addRows(child, trunk + (last ? "└─ " : "├─ "), trunk + (last ? "   " : "│  "), foldBy, rows);
    }
  }

  /** The last row that took part in the tick, which is where the work is. */
  private static int focus(List<Row> rows, Activity activity) {
    int row = rows.size() - 1;
    while (row > 0 && !isCurrent(rows.get(row).node(), activity)) {
      row--;
    }
    return row;
  }

  private static boolean isCurrent(PlanNode node, Activity activity) {
    Activity.Answer answer = activity.latest(node);
    return answer != null
        && (answer.tick() == activity.tick() || answer.status() == Status.RUNNING);
  }

  private static String line(Row row, Activity activity) {
    Activity.Answer answer = activity.latest(row.node());
    String word = answer == null ? "" : answer.word();
    String status = word + " ".repeat(STATUS_WIDTH - word.length());
    String name = printable(row.node().toString());
    String folded = row.folded() == 0 ? "" : " [+" + row.folded() + "]";
    if (answer == null || !isCurrent(row.node(), activity)) {
      return faint(status + row.branches() + name + folded);
    }
    Paint paint = answer.status() == null ? Paint.CYAN : Paint.of(answer.status());
    return paint.on(status, true) + faint(row.branches()) + name + faint(answer.remark());
  }

  private static String faint(String text) {
    return text.isEmpty() ? text : Paint.FAINT.on(text, true);
  }
}
