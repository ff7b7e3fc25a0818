package org.tickwood.optimize;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.analysis.ConditionSchedule;
import org.tickwood.model.Habit;
import org.tickwood.optimize.Version.Use;
import org.tickwood.plan.Hook;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.source.Edit;
import org.tickwood.tree.TreeNode;

/** Decides which leading invariant conditions move out of their sequence, by one level. */
final class Hoisting {
  private Hoisting() {}

  /** Innermost first. A node around one that is edited waits for the next round. */
  static List<Edit> edits(Version version) {
    List<Edit> edits = new ArrayList<>();
    int editedFrom = Integer.MAX_VALUE;
    for (List<Use> uses : version.lastFirst()) {
      TreeNode written = uses.get(0).node().written();
      if (written.extent().end() > editedFrom) {
        continue;
      }
      // A subtree is written once, so what is done to it must suit every use.
      int count = uses.stream().mapToInt(Hoisting::movable).min().orElseThrow();
      if (count > 0) {
        Lift lift = new Lift(written, count);
        boolean fenced = uses.stream().anyMatch(Hoisting::needsFence);
        edits.addAll(
            !fenced && uses.stream().allMatch(Hoisting::fitsInParent)
                ? lift.intoParent()
                : lift.intoNewSequence(fenced));
        editedFrom = written.extent().start();
      }
    }
    return edits;
  }

  /** How many of a node's first children may move in front of it, and gain by that. */
  private static int movable(Use use) {
    PlanNode node = use.node();
    int count = isSequence(node) ? leadingInvariants(node, use) : 0;
    if (count == 0 || count == node.children().size()) {
      return 0;
    }
    PlanNode child = node.children().get(count - 1);
    PlanNode host = node;
    while (!host.has(Habit.REACTIVE)) {
      PlanNode parent = host.parent();
      if (parent == null || !isSequence(parent) || host.position() > 0 || !host.hooks().isEmpty()) {
        return 0;
      }
      child = host;
      host = parent;
    }
    return use.asking().mayRunAfter(child) && gainsByLeaving(host, use.asking()) ? count : 0;
  }

  /** Fenced invariants gain nothing if a node above comes back to them in every tick. */
  private static boolean gainsByLeaving(PlanNode host, ConditionSchedule asking) {
    return !restartsUnderReactive(host, asking) || asking.repeater(host) == null;
  }

  /** A fence is a reactive node around the invariants alone: it has them asked at each start. */
  private static boolean needsFence(Use use) {
    return use.node().has(Habit.REACTIVE) && restartsUnderReactive(use.node(), use.asking());
  }

  private static boolean fitsInParent(Use use) {
    PlanNode node = use.node();
    PlanNode parent = node.parent();
    if (parent == null || !isSequence(parent) || !node.hooks().isEmpty()) {
      return false;
    }
    // Under a reactive parent they must be able to move on, or they would be asked again there.
    return !parent.has(Habit.REACTIVE)
        || (leadingInvariants(parent, use) == node.position()
            && gainsByLeaving(parent, use.asking()));
  }

  /** A user's own control may do more than its habits say, so only ours are taken apart. */
  static boolean isPlain(PlanNode node) {
    return node.origin() == PlanNode.Origin.BUILT_IN
        && node.has(Habit.INSTANT)
        && !node.has(Habit.GATES)
        && !node.has(Habit.AGGREGATES);
  }

  private static boolean isSequence(PlanNode node) {
    return isPlain(node) && node.has(Habit.ADVANCES_ON_SUCCESS);
  }

  private static int leadingInvariants(PlanNode node, Use use) {
    return (int) node.children().stream().takeWhile(child -> isInvariant(child, use)).count();
  }

  /** An invariant condition, or a sequence, aggregate or subtree of nothing else. */
  private static boolean isInvariant(PlanNode node, Use use) {
    if (!node.hooks().isEmpty() || Reuse.asksForCache(node) || Reuse.isAsync(node)) {
      return false;
    }
    if (Reuse.invariantUntil(node) != null) {
      return Reuse.inputs(node).stream()
          .allMatch(
              input ->
                  input.key() != null && !use.writers().mayWrite(widestOverlap(node), input.key()));
    }
    boolean groups =
        (isSequence(node) && !node.has(Habit.REACTIVE))
            || node.has(Habit.AGGREGATES)
            || node.written().isSubTree();
    return groups
        && !node.children().isEmpty()
        && leadingInvariants(node, use) == node.children().size();
  }

  /** The outermost ancestor under which other nodes can be ticked while this one's parent runs. */
  private static PlanNode widestOverlap(PlanNode node) {
    PlanNode widest = node;
    for (PlanNode above = node.parent(); above != null; above = above.parent()) {
      widest = above.has(Habit.RESUMES) ? widest : above;
    }
    return widest;
  }

  /**
   * Whether a node can start twice in one run of the reactive node above it. An invariant that left
   * it would then be kept for the whole of that run, which is longer than its kind has promised.
   */
  private static boolean restartsUnderReactive(PlanNode node, ConditionSchedule asking) {
    boolean restarts = false;
    PlanNode child = node;
    for (PlanNode parent = node.parent();
        parent != null;
        child = parent, parent = parent.parent()) {
      restarts |= child.hooks().containsKey(Hook.WHILE);
      if (parent.has(Habit.REACTIVE)) {
        boolean plain = parent.origin() == PlanNode.Origin.BUILT_IN && !parent.has(Habit.BRANCHES);
        return restarts || !plain || asking.mayRunBefore(child) || asking.mayRunAfter(child);
      }
      restarts |=
          parent.has(Habit.REPEATS)
              || parent.has(Habit.GATES)
              || parent.origin() != PlanNode.Origin.BUILT_IN;
    }
    return false;
  }
}
