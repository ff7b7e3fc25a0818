package org.tickwood.check;

import java.util.BitSet;
import java.util.Objects;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;

/** Which nodes of a plan are known to give SKIPPED at times. */
final class Skips {
  private final BitSet skips = new BitSet();
  private final BitSet whenTicked = new BitSet();

  Skips(Plan plan) {
    for (int uid = plan.nodes().size(); uid > 0; uid--) {
      PlanNode node = plan.node(uid);
      whenTicked.set(uid, !node.children().isEmpty() && (isSkippingGate(node) || passesOn(node)));
      skips.set(uid, whenTicked.get(uid) || (Answers.ofPreconditions(node) & Answers.SKIPPED) != 0);
    }
  }

  boolean may(PlanNode node) {
    return skips.get(node.uid());
  }

  /** By its own logic, which runs after its pre-conditions have let it. */
  boolean mayWhenTicked(PlanNode node) {
    return whenTicked.get(node.uid());
  }

  /** A decorator that gives SKIPPED instead of asking a child that it has asked before. */
  static boolean skipsRepeats(PlanNode node) {
    return node.has(Habit.GATES)
        && node.has(Habit.PASSES_RESULT)
        && node.has(Habit.INSTANT)
        && !node.has(Habit.NEVER_SKIPS)
        && !Objects.equals(ImplicitPorts.literal(node, "then_skip"), 0L);
  }

  /** Whether a port names SKIPPED as the node's own answer. */
  static boolean isToldToSkip(PlanNode node) {
    for (Wire wire : node.wires()) {
      if (wire.literal() != null && wire.type().toJava(wire.literal()) == Status.SKIPPED) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSkippingGate(PlanNode node) {
    return skipsRepeats(node) || isToldToSkip(node);
  }

  private boolean passesOn(PlanNode node) {
    int count = 0;
    for (PlanNode child : node.children()) {
      count += may(child) ? 1 : 0;
    }
    if (Answers.advance(node) != 0 || node.has(Habit.PARALLEL)) {
      return count == node.children().size();
    }
    boolean keepsRunning = node.has(Habit.REPEATS) && ImplicitPorts.rounds(node) == null;
    return count > 0 && Answers.maps(node) && !keepsRunning;
  }
}
