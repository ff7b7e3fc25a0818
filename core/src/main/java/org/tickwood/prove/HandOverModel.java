package org.tickwood.prove;

import java.util.List;
import java.util.Set;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;

/**
 * Handing over in a search. To its parent, an action that waits for another to stop is running, and
 * one that gives up on a stuck one has failed. Any action may give those, so a slow stop adds just
 * one kind of run: one in which an action fails without having halted what it would.
 */
final class HandOverModel {
  private HandOverModel() {}

  /** Halts what a part halts first. False if it fails instead, since a stop is overdue. */
  static boolean admits(Stepper stepper, Takeovers takeovers, Part part) {
    if (part.parent == null && stepper.goal.haltsTop()) {
      haltFromAfar(stepper, takeovers);
    }
    Set<PlanNode> targets = takeovers.haltedFrom(part.node);
    boolean isLeaf = part.node.children().isEmpty();
    if (targets.isEmpty() || part.children.length > 0 || (isLeaf && stepper.isRunning(part))) {
      return true;
    }
    List<Part> running = stepper.running();
    running.removeIf(other -> other.node.contains(part.node) || !isTarget(other, targets));
    if (running.isEmpty()) {
      return true;
    }
    boolean isExact = isLeaf && (part.isOpen || part.node.hooks().isEmpty());
    if (isExact
        && part.node.has(Habit.LONG)
        && !stepper.detail.samplesOnly
        && stepper.choose(2) == 1) {
      stepper.guessed(Set.of());
      return false;
    }
    if (!isExact) {
      stepper.trace(trace -> trace.guessedSubtree(part.node));
    }
    for (PlanNode target : targets) {
      for (Part other : running) {
        if (other.node.equals(target) && (isExact || stepper.choose(2) == 0)) {
          stepper.reset(other);
        } else if (!other.node.equals(target)
            && other.children.length == 0
            && other.node.contains(target)) {
          // Its stub's answers allow for such a halt, but no run can be cast from them.
          stepper.trace(trace -> trace.guessedSubtree(other.node));
        }
      }
    }
    return true;
  }

  private static boolean isTarget(Part part, Set<PlanNode> targets) {
    return targets.contains(part.node)
        || (part.children.length == 0
            && !part.node.children().isEmpty()
            && targets.stream().anyMatch(part.node::contains));
  }

  /** Between two ticks of the top, an action outside it may have halted a node within. */
  private static void haltFromAfar(Stepper stepper, Takeovers takeovers) {
    for (Part part : stepper.running()) {
      if (part.parent != null && takeovers.isHaltedFromAfar(part.node) && stepper.choose(2) == 1) {
        stepper.reset(part);
      }
    }
  }

  /** How handing over bears on a node's children, for telling it from others with its rule. */
  static void addToSignature(PlanNode node, Takeovers takeovers, List<Object> signature) {
    for (PlanNode child : node.children()) {
      signature.add(takeovers.isHaltedFromAfar(child));
      for (PlanNode target : takeovers.haltedFrom(child)) {
        if (node.equals(target.parent())) {
          signature.add(target.position());
        }
      }
    }
  }
}
