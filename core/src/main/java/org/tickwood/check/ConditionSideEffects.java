package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.plan.Access;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;

/** Finds conditions that write the blackboard, as far as the tree shows it. */
public final class ConditionSideEffects implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "condition-side-effect",
          "A condition changes something: it writes an output port, has a"
              + " post-condition script that assigns, or has an effect in its code. An"
              + " assignment in a test script such as `_skipIf` counts too. How often a"
              + " condition is ticked depends on the nodes around it, so its effects do too.");

  public static final RuleInfo ALLOWED =
      new RuleInfo(
          "condition-with-effects",
          "A condition is declared to have side effects, with `_allow_effects` or in"
              + " its Java code. Tickwood never caches, moves or reorders such a condition.");

  ConditionSideEffects() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    for (PlanNode node : plan.nodes()) {
      String reason = node.isCondition() ? node.model().effects() : null;
      if (reason != null) {
        report.accept(
            ALLOWED.at(node.span(), Grade.NOTE, node + " is allowed side effects: " + reason));
      }
      for (Access access : node.accesses()) {
        if (!access.writes()) {
          continue;
        }
        if (access.isInGuard()) {
          report.accept(
              finding(
                  access,
                  "the script in "
                      + access.via()
                      + " of "
                      + node
                      + " assigns to '"
                      + access.name()
                      + "', but a script that tests something must not change the blackboard",
                  "to compare, write '=='; to assign, use a <Script> action"));
        } else if (reason == null && (node.isCondition() || isPartOfOne(node))) {
          report.accept(
              finding(
                  access,
                  "the condition "
                      + node
                      + " writes '"
                      + access.name()
                      + "' through "
                      + access.via()
                      + ". A condition must only read, because how often it is ticked depends on the"
                      + " nodes around it",
                  "move the write into an action, or make this node an action"));
        }
      }
    }
  }

  /** An aggregate's inverters and unmodelled members are asked, and skipped, along with it. */
  private static boolean isPartOfOne(PlanNode node) {
    return Reuse.aggregateOf(node) != null && Reuse.uninverted(node).mayBeCondition();
  }

  private static Finding finding(Access access, String message, String suggestion) {
    Span tag = access.node().span();
    // A report's line is that of the node, also where its attributes spill over several.
    boolean sameLine = access.span().line() == tag.line();
    return RULE.at(sameLine ? access.span() : tag, Grade.REFUSED, message)
        .with(sameLine ? List.of() : List.of(new Finding.Remark(access.span(), "written here")))
        .about(access.name())
        .suggesting(suggestion);
  }
}
