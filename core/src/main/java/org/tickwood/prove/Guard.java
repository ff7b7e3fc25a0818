package org.tickwood.prove;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.tree.Attribute;

/**
 * One use of a safety or live condition, read with one of its results as the safe one.
 *
 * @param asker the node whose answer counts: the use, or the outermost AllOf or AnyOf around it
 * @param safe the use's own result on which work may go on
 * @param work the tops of the subtrees whose actions it guards
 * @param reactions the tops of those that its other result leads to
 */
public record Guard(
    PlanNode use, PlanNode asker, Status safe, List<PlanNode> work, List<PlanNode> reactions) {
  /** The lowest node that holds both the condition and its work. */
  public PlanNode top() {
    PlanNode top = asker;
    for (PlanNode each : work) {
      while (!top.contains(each)) {
        top = Objects.requireNonNull(top.parent());
      }
    }
    return top;
  }

  /** Whether the use says which of its results is the safe one. */
  public boolean isDeclared() {
    return hasPolarity(use);
  }

  /** A condition that claims to be safe on both results has said nothing. */
  static boolean hasPolarity(PlanNode use) {
    return use.has(Habit.SAFE_ON_SUCCESS) != use.has(Habit.SAFE_ON_FAILURE);
  }

  /** An attribute of the use, or of an aggregate around it. */
  public @Nullable Attribute stated(String name) {
    return stated(use, name);
  }

  static @Nullable Attribute stated(PlanNode use, String name) {
    Attribute own = use.written().attribute(name);
    PlanNode aggregate = Reuse.aggregateOf(use);
    return own != null || aggregate == null ? own : stated(aggregate, name);
  }

  /** Whether a leaf acts. A subtree that is not defined may. */
  public static boolean isAction(PlanNode node) {
    return node.children().isEmpty()
        && !node.isCondition()
        && !(node.mayBeCondition() && Reuse.aggregateOf(node) != null);
  }

  /** The actions in some subtrees, in document order. */
  public static List<PlanNode> actionsIn(Plan plan, List<PlanNode> tops) {
    return tops.stream()
        .flatMap(top -> plan.subtree(top).stream())
        .filter(Guard::isAction)
        .distinct()
        .sorted(Comparator.comparingInt(PlanNode::uid))
        .toList();
  }
}
