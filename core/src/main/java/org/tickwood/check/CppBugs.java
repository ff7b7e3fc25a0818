package org.tickwood.check;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.analysis.ConditionSchedule;
import org.tickwood.analysis.ImplicitPorts;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.script.Expression;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/** Finds trees that meet a bug of BehaviorTree.CPP 4.10 in loading or ticking its nodes. */
public final class CppBugs {
  public static final RuleInfo RULE =
      new RuleInfo(
          "btcpp-bug",
          "With `--compat`: the tree runs into a known bug of BehaviorTree.CPP 4.10, or"
              + " of the version that `--btcpp` names, so on the robot it will not do what it"
              + " says. Tickwood's own engine does not reproduce these bugs.");

  private static final Pattern ID = Pattern.compile("\\s+ID\\s*=\\s*(\"[^\"]*\"|'[^']*')");

  private final BtcppVersion version;
  private final Plan plan;
  private final Facts facts;
  private final Consumer<Finding> report;

  /** The nodes that an ancestor may halt and tick again while it goes on itself. */
  private final BitSet interruptible = new BitSet();

  private CppBugs(Prover prover, Consumer<Finding> report) {
    this.plan = prover.plan();
    this.facts = prover.facts();
    this.version = plan.vocabulary().versions().btcpp();
    this.report = report;
  }

  static void check(Prover prover, Consumer<Finding> report) {
    CppBugs rule = new CppBugs(prover, report);
    for (PlanNode node : prover.plan().nodes()) {
      rule.interruptible.set(node.uid(), rule.isInterruptible(node));
      if (runsOnVersion4(node)) {
        rule.checkHaltScript(node);
        if (node.origin() == PlanNode.Origin.BUILT_IN && !node.children().isEmpty()) {
          rule.checkBranch(node, node.children().get(0));
        }
      }
    }
  }

  /** A file in format 3 is for a version with other bugs. */
  static boolean runsOnVersion4(PlanNode node) {
    return !node.scope().tree().isFormat3();
  }

  static Finding finding(Span span, Grade grade, String bug, String suggestion) {
    return RULE.at(span, grade, "BehaviorTree.CPP " + bug).suggesting(suggestion);
  }

  /** A node without a rule may give anything, which is no ground for a warning. */
  private boolean isKnownToSkip(PlanNode node) {
    return facts.canGive(node, Status.SKIPPED)
        && (node.hooks().containsKey(Hook.SKIP_IF)
            || plan.subtree(node).stream().allMatch(below -> facts.whyUnknown(below) == null));
  }

  private boolean isInterruptible(PlanNode node) {
    PlanNode parent = node.parent();
    return parent != null
        && (interruptible.get(parent.uid())
            || parent.has(Habit.GIVES_UP)
            || parent.hooks().containsKey(Hook.WHILE)
            || (parent.has(Habit.REACTIVE) && !parent.has(Habit.PIPELINED) && node.position() > 0));
  }

  private void checkHaltScript(PlanNode node) {
    PlannedScript script = node.hooks().get(Hook.ON_HALTED);
    if (script != null) {
      boolean accumulates =
          script.script().statements().stream()
              .anyMatch(each -> each instanceof Expression.Assignment to && to.isCompound());
      report.accept(
          finding(
              script.span(),
              accumulates ? Grade.WARNING : Grade.NOTE,
              "runs _onHalted twice when the tree is halted, and once even if " + node + " is idle",
              "write the script so that it does no harm if it runs twice, or while the node"
                  + " is idle"));
    }
  }

  private void checkBranch(PlanNode node, PlanNode first) {
    if (node.has(Habit.BRANCHES)) {
      checkTest(node, first);
    } else if (node.has(Habit.GATES)
        && node.wire("if") != null
        && !version.has(Quirk.PRECONDITION_RETESTS)) {
      checkPrecondition(node, first);
    } else if (node.has(Habit.GIVES_UP) && isKnownToSkip(first)) {
      warn(
          node,
          "does not reset the timer of "
              + node
              + " after its child was skipped, so it may never expire",
          "move whatever skips the child, such as _skipIf, outside this node");
    } else if (node.has(Habit.REPEATS) && ImplicitPorts.isToldToSkip(node)) {
      warn(
          node,
          "does not restart " + node + " after it returned SKIPPED",
          "have it return SUCCESS instead of SKIPPED");
    } else if (node.has(Habit.REACTIVE)
        && node.has(Habit.ADVANCES_ON_SUCCESS)
        && !version.has(Quirk.UNCHECKED_REACTIVE_CHILDREN)) {
      checkLongForms(node);
    } else if (Objects.equals(ImplicitPorts.literal(node, "delay_msec"), 0L)) {
      report.accept(
          finding(
              node.span(),
              Grade.NOTE,
              "has a race in a Delay of 0: it may or may not tick its child in the same tick",
              "remove the Delay"));
    }
    checkStaleStatus(node);
  }

  /** A Parallel asks a skipped child again without resetting it. */
  private void checkStaleStatus(PlanNode node) {
    PlanNode parent = node.parent();
    boolean isGuarded =
        node.hooks().keySet().stream()
            .anyMatch(hook -> hook.isPrecondition() && hook != Hook.WHILE);
    if (isGuarded
        && parent != null
        && parent.has(Habit.PARALLEL)
        && ConditionSchedule.isOrdered(node)
        && node.children().stream().allMatch(this::isKnownToSkip)) {
      warn(
          node,
          "leaves "
              + node
              + " RUNNING after it returned SKIPPED, and stops testing its pre-conditions",
          "end it with a child that is never skipped");
    }
  }

  private void checkTest(PlanNode node, PlanNode test) {
    boolean isGuarded = test.hooks().keySet().stream().anyMatch(Hook::isPrecondition);
    if (isKnownToSkip(test)) {
      warn(
          test,
          "throws an exception when the first child of " + node + " is skipped",
          "use _failureIf or _successIf, so that the child always returns SUCCESS or FAILURE");
    } else if ((node.has(Habit.REACTIVE) || node.children().size() == 2)
        && (isGuarded
            || (test.children().isEmpty()
                && !test.mayBeCondition()
                && facts.canGive(test, Status.RUNNING)))) {
      report.accept(
          finding(
              test.span(),
              isGuarded || test.has(Habit.LONG) ? Grade.WARNING : Grade.NOTE,
              "does not always reset the first child of %s, so %s"
                  .formatted(
                      node,
                      isGuarded
                          ? "its pre-conditions are not tested again"
                          : "a stateful action there repeats its old result without being called"),
              "wrap the first child in a Sequence"));
    }
  }

  private void checkPrecondition(PlanNode node, PlanNode child) {
    boolean halts = interruptible.get(node.uid()) && facts.canGive(child, Status.RUNNING);
    if (halts || isKnownToSkip(child)) {
      warn(
          node,
          ("does not evaluate the script of %s again after its child was %s, so the"
                  + " child's next start is not checked")
              .formatted(node, halts ? "halted" : "skipped"),
          "write the test as _failureIf, _successIf or _skipIf on the child");
    }
  }

  private void checkLongForms(PlanNode parent) {
    for (PlanNode child : parent.children()) {
      TreeNode written = child.written();
      if (written.category() != null && !written.isSubTree()) {

        Finding finding =
            finding(
                child.span(),
                Grade.WARNING,
                "4.10 does not load the long form, such as <Action ID=\"...\">, under a"
                    + " ReactiveSequence",
                "write <" + written.id() + ">");
        // Without a model, only the tag says that a node is a condition.
        boolean keepsMeaning = child.origin() != PlanNode.Origin.UNKNOWN || !child.isCondition();
        report.accept(
            keepsMeaning
                ? finding.mendedBy(shortForm(written, written.category().tag()))
                : finding);
      }
    }
  }

  /** No edit unless the ID comes first, where it cannot be part of another attribute's value. */
  private static Edit[] shortForm(TreeNode node, String tag) {
    Span whole = node.extent();
    String text = whole.text();
    String closing = "</" + tag + ">";
    Matcher id = ID.matcher(text);
    if (!text.startsWith("<" + tag)
        || !id.region(tag.length() + 1, text.length()).lookingAt()
        || !node.id().matches("[A-Za-z_]\\w*")) {
      return new Edit[0];
    }
    Edit opening =
        new Edit(new Span(whole.source(), whole.start() + 1, whole.start() + id.end()), node.id());
    if (text.endsWith("/>")) {
      return new Edit[] {opening};
    }
    Span end = new Span(whole.source(), whole.end() - closing.length(), whole.end());
    return text.endsWith(closing)
        ? new Edit[] {opening, new Edit(end, "</" + node.id() + ">")}
        : new Edit[0];
  }

  private void warn(PlanNode node, String bug, String suggestion) {
    report.accept(finding(node.span(), Grade.WARNING, bug, suggestion));
  }
}
