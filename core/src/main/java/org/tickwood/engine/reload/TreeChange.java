package org.tickwood.engine.reload;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.state.TreeState;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;

/** What an edit means for the agents of a tree. It is worked out once, and serves them all. */
public final class TreeChange {
  final TreeState earlier;
  final TreeState next;
  final NodePairs pairs;
  final KeyLinks keys;

  /** The earlier nodes, by uid, whose state means the same in the node that they have become. */
  private final BitSet movable = new BitSet();

  /** Of those, the Parallels whose children have been rearranged. */
  private final BitSet recounted = new BitSet();

  /**
   * Compares two trees.
   *
   * @param watchers the edited tree's nodes, by uid, from the parent of each safety or live
   *     condition up to the node that also holds what it guards
   */
  public TreeChange(TreeState earlier, TreeState next, BitSet watchers) {
    this.earlier = earlier;
    this.next = next;
    pairs = new NodePairs(earlier, next);
    keys = new KeyLinks(earlier, next, pairs);
    for (PlanNode node : earlier.plan().nodes()) {
      NodePairs.Pair pair = pairs.of(node);
      if (pair != null && haveLikeState(earlier.of(node), pair.next())) {
        judge(node, pair, watchers.get(pair.next().planned().uid()));
      }
    }
  }

  private static boolean haveLikeState(NodeState old, NodeState edited) {
    return Objects.equals(codeOf(old), codeOf(edited))
        && (old.node().cell() == Node.NO_CELL) == (edited.node().cell() == Node.NO_CELL)
        && old.node().lingers() == edited.node().lingers()
        && namesOf(old).equals(namesOf(edited));
  }

  private static @Nullable Object codeOf(NodeState node) {
    Frame frame = node.frame();
    ActionNode.Working work = node.work();
    Class<?> type = frame != null ? frame.rule().getClass() : work != null ? work.type() : null;
    // Each scan makes the class of an annotated action anew, under the same name.
    return type != null && type.isHidden() ? type.getName().replaceFirst("/.*", "") : type;
  }

  private static List<String> namesOf(NodeState node) {
    return node.parts().stream().map(StatePart::name).toList();
  }

  /**
   * The proof that a condition is asked holds for the states that the edited tree reaches by
   * itself. So an edited node above one starts again, unless it is reactive and does so in each
   * tick.
   */
  private void judge(PlanNode node, NodePairs.Pair pair, boolean isWatcher) {
    NodeState edited = pair.next();
    if (isWatcher && pair.edit() != StatePart.Edit.NONE && !NodePairs.isReactive(edited)) {
      return;
    }
    if (survives(edited, pair.edit())) {
      movable.set(node.uid());
    } else if (node.origin() == PlanNode.Origin.BUILT_IN
        && node.has(Habit.PARALLEL)
        && survives(edited, StatePart.Edit.PLACES_KEPT)) {
      // Its cells count results, and name no child.
      movable.set(node.uid());
      recounted.set(node.uid());
    }
  }

  private static boolean survives(NodeState node, StatePart.Edit edit) {
    return node.parts().stream().allMatch(part -> edit.compareTo(part.survives()) <= 0);
  }

  /** The pair of an earlier node whose state this agent can take along; null for any other. */
  NodePairs.@Nullable Pair movable(PlanNode node, Context agent) {
    NodePairs.Pair pair = movable.get(node.uid()) ? pairs.of(node) : null;
    if (pair != null && recounted.get(node.uid())) {
      for (PlanNode child : node.children()) {
        // The result of a child that is gone may have been counted.
        if (pair.places()[child.position()] == NodePairs.NONE
            && !earlier.of(child).isRunning(agent)) {
          return null;
        }
      }
    }
    return pair;
  }
}
