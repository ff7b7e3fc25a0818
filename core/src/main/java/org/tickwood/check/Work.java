package org.tickwood.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** Numbers the nodes of a plan that keep acting over several ticks, in document order. */
final class Work {
  /** The work numbered from {@code from} up to {@code to}. */
  record Range(int from, int to) {
    boolean isEmpty() {
      return from >= to;
    }
  }

  private final List<PlanNode> all = new ArrayList<>();

  /** For each uid, how much work comes before it. */
  private final int[] earlier;

  Work(Plan plan) {
    int count = plan.nodes().size();
    BitSet acts = new BitSet();
    BitSet works = new BitSet();
    BitSet holdsWork = new BitSet();
    for (int uid = count; uid > 0; uid--) {
      PlanNode node = plan.node(uid);
      // A loop over instant actions takes as long as a long action does.
      boolean loops = node.has(Habit.REPEATS) && !node.has(Habit.INSTANT) && acts.get(uid);
      works.set(uid, Answers.isWork(node) || (loops && !holdsWork.get(uid)));
      PlanNode parent = node.parent();
      if (parent != null && (acts.get(uid) || node.model().category() == Category.ACTION)) {
        acts.set(parent.uid());
      }
      if (parent != null && (works.get(uid) || holdsWork.get(uid))) {
        holdsWork.set(parent.uid());
      }
    }
    earlier = new int[count + 2];
    for (PlanNode node : plan.nodes()) {
      if (works.get(node.uid())) {
        all.add(node);
      }
      earlier[node.uid() + 1] = all.size();
    }
  }

  Range within(PlanNode node) {
    return new Range(earlier[node.uid()], earlier[node.lastUid() + 1]);
  }

  /** The work of a child's earlier siblings. */
  Range before(PlanNode parent, PlanNode child) {
    return new Range(earlier[parent.uid() + 1], earlier[child.uid()]);
  }

  /** The work of a child's later siblings. */
  Range after(PlanNode parent, PlanNode child) {
    return new Range(earlier[child.lastUid() + 1], earlier[parent.lastUid() + 1]);
  }

  PlanNode get(int number) {
    return all.get(number);
  }
}
