package org.tickwood.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds children that no result of their siblings leads to. */
public final class UnreachableChild {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unreachable-child",
          "A child is never ticked: an earlier one never gives the result that leads to it, an"
              + " earlier case of its Switch is the same, or its loop has no rounds.");

  private final Plan plan;
  private final Answers ever;
  private final Consumer<Finding> report;

  private UnreachableChild(Plan plan, Answers ever, Consumer<Finding> report) {
    this.plan = plan;
    this.ever = ever;
    this.report = report;
  }

  static void check(Plan plan, Answers ever, Consumer<Finding> report) {
    UnreachableChild rule = new UnreachableChild(plan, ever, report);
    for (PlanNode node : plan.nodes()) {
      if (node.children().isEmpty()) {
        continue;
      }
      if (Answers.advance(node) != 0) {
        rule.checkOrdered(node);
      } else if (node.has(Habit.BRANCHES)) {
        rule.checkBranch(node, 1, Answers.SUCCESS);
        rule.checkBranch(node, 2, Answers.FAILURE);
      } else if (node.has(Habit.REPEATS)) {
        rule.checkRounds(node);
      } else if (node.has(Habit.GATES)) {
        rule.checkCases(node);
      }
    }
  }

  private void checkOrdered(PlanNode parent) {
    // One that may leave children out could start past the obstacle.
    if (parent.has(Habit.GATES) && parent.origin() != PlanNode.Origin.BUILT_IN) {
      return;
    }
    int moves =
        Answers.advance(parent)
            | Answers.SKIPPED
            | (parent.has(Habit.PIPELINED) ? Answers.RUNNING : 0);
    List<PlanNode> children = parent.children();
    for (int i = 0; i + 1 < children.size(); i++) {
      if (!ever.mayGive(children.get(i), moves)) {
        reportBlocked(children.get(i + 1), children.get(i), Answers.advance(parent));
        return;
      }
    }
  }

  private void checkBranch(PlanNode parent, int position, int result) {
    PlanNode test = parent.children().get(0);
    if (position < parent.children().size() && !ever.mayGive(test, result)) {
      reportBlocked(parent.children().get(position), test, result);
    }
  }

  private void reportBlocked(PlanNode child, PlanNode obstacle, int result) {
    String never = result == Answers.SUCCESS ? "never succeeds" : "never fails";
    boolean hasStub = plan.subtree(obstacle).stream().anyMatch(UnreachableChild::isStub);
    report.accept(
        finding(child, obstacle + " before it " + never)
            .graded(hasStub ? Grade.NOTE : Grade.WARNING)
            .with(List.of(new Finding.Remark(obstacle.span(), never)))
            .suggesting("remove it, or change the order or the type of the parent"));
  }

  /** A subtree of one leaf, such as AlwaysSuccess, keeps a place for a tree that is yet to come. */
  private static boolean isStub(PlanNode node) {
    PlanNode parent = node.parent();
    return parent != null
        && parent.written().isSubTree()
        && node.children().isEmpty()
        && node.origin() == PlanNode.Origin.BUILT_IN;
  }

  private void checkRounds(PlanNode loop) {
    if (ImplicitPorts.hasNoRounds(loop)) {
      report.accept(
          finding(
                  loop.children().get(0),
                  loop + " is given " + ImplicitPorts.rounds(loop) + " rounds")
              .suggesting("write a positive number, or -1 for no end"));
    }
  }

  private void checkCases(PlanNode parent) {
    Set<Object> seen = new HashSet<>();
    for (PlanNode child : parent.children()) {
      Object text = ImplicitPorts.caseOf(parent, child.position());
      if (text != null && !seen.add(text)) {
        report.accept(
            finding(child, "an earlier case of " + parent + " is also '" + text + "'")
                .suggesting("give each case its own value"));
      }
    }
  }

  private static Finding finding(PlanNode child, String reason) {
    return RULE.at(child.span(), Grade.WARNING, child + " is never ticked, since " + reason);
  }
}
