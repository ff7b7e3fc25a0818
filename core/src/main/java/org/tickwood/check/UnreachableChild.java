package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.ImplicitPorts;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds children that their parent's rule never turns to. */
public final class UnreachableChild {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unreachable-child",
          "A child can never be ticked. An earlier sibling never returns the result"
              + " that leads to it, an earlier case of its Switch has the same value, or its"
              + " loop runs zero times.");

  private UnreachableChild() {}

  static void check(Prover prover, Consumer<Finding> report) {
    Facts facts = prover.facts();
    for (PlanNode child : prover.plan().nodes()) {
      PlanNode parent = child.parent();
      if (parent != null && !parent.has(Habit.PARALLEL) && !facts.isEverTicked(child)) {
        boolean isFirstCutOff =
            child.position() == 0
                || facts.isEverTicked(parent.children().get(child.position() - 1));
        if (isFirstCutOff) {
          report.accept(explain(prover, parent, child));
        }
      }
    }
  }

  private static Finding explain(Prover prover, PlanNode parent, PlanNode child) {
    for (int position = child.position() - 1; position >= 0; position--) {
      PlanNode earlier = parent.children().get(position);
      for (Status result : List.of(Status.SUCCESS, Status.FAILURE)) {
        if (!prover.facts().canGive(earlier, result)
            && prover.facts().enteredOn(earlier, result).contains(child)) {
          return blocked(prover.plan(), child, earlier, result);
        }
      }
    }
    Long rounds = ImplicitPorts.rounds(parent);
    Object ownCase = ImplicitPorts.caseOf(parent, child.position());
    if (rounds != null) {
      return finding(child, parent + " is set to run it " + rounds + " times")
          .suggesting("write a positive number, or -1 for no limit");
    } else if (ownCase != null && ImplicitPorts.literal(parent, "variable") == null) {
      return finding(child, "an earlier case of " + parent + " is also '" + ownCase + "'")
          .suggesting("give each case its own value");
    }
    return finding(child, parent + " never selects it with these port values")
        .suggesting("remove it, or check the ports of " + parent);
  }

  private static Finding blocked(Plan plan, PlanNode child, PlanNode obstacle, Status result) {
    String never = result == Status.SUCCESS ? "never succeeds" : "never fails";
    boolean hasStub = plan.subtree(obstacle).stream().anyMatch(UnreachableChild::isStub);
    return finding(child, obstacle + " before it " + never)
        .graded(hasStub ? Grade.NOTE : Grade.WARNING)
        .with(List.of(new Finding.Remark(obstacle.span(), never)))
        .suggesting("remove the node, reorder the children, or use another type of parent");
  }

  /** A subtree of one leaf, such as AlwaysSuccess, keeps a place for a tree that is yet to come. */
  private static boolean isStub(PlanNode node) {
    PlanNode parent = node.parent();
    return parent != null
        && parent.written().isSubTree()
        && node.children().isEmpty()
        && node.origin() == PlanNode.Origin.BUILT_IN;
  }

  private static Finding finding(PlanNode child, String reason) {
    return RULE.at(child.span(), Grade.WARNING, child + " is never ticked, since " + reason);
  }
}
