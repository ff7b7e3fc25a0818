package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.Hook;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.prove.Prover;
import org.tickwood.source.Mode;

/**
 * Which nodes keep an instance awake whenever they are ticked. A leaf or a rule does so for a
 * reason of its own, and a parent if it cannot be ticked without such a child.
 *
 * <p>The second part goes by habits. A false one cannot let an instance sleep through anything,
 * since each node with a reason reports its own ticks.
 */
public final class Wakefulness {
  // What a node may do in a tick that keeps nothing awake.
  private static final int FINISHES = 1;
  private static final int RUNS = 2;
  private static final int NOT_KNOWN_YET = -1;

  private final Prover prover;
  private final int[] calmResults;

  public Wakefulness(Prover prover) {
    this.prover = prover;
    calmResults = new int[prover.plan().nodes().size() + 1];
    Arrays.fill(calmResults, NOT_KNOWN_YET);
  }

  /** Whether each tick of a node does, unless a pre-condition answers for it. */
  public boolean keepsAwake(PlanNode node) {
    return calmResults(node) == 0;
  }

  /** The nodes with a {@link #reason}, but for those inside a condition whose result is kept. */
  public List<PlanNode> causes() {
    List<PlanNode> causes = new ArrayList<>();
    int lastKept = 0;
    for (PlanNode node : prover.plan().nodes()) {
      if (node.uid() > lastKept && isKept(node)) {
        lastKept = node.lastUid();
      } else if (node.uid() > lastKept && reason(node) != null) {
        causes.add(node);
      }
    }
    return causes;
  }

  /** Why a node's own code keeps an instance awake, as a clause; null if it need not. */
  public @Nullable String reason(PlanNode node) {
    Kind kind = node.evaluation().kind();
    if (kind.isNeverSkipped()) {
      return kind == Kind.SAFETY ? "it is a safety condition" : "it is a live condition";
    } else if (isKept(node)) {
      return null;
    } else if (node.children().isEmpty()) {
      return node.isCondition() ? reasonOfCondition() : reasonOfAction(node);
    } else if (node.accesses().stream().anyMatch(access -> access.key() == null)) {
      return "it uses a key that is known only at run time";
    }
    return node.origin() == PlanNode.Origin.BUILT_IN || node.written().isSubTree()
        ? null
        : prover.facts().whyUnsteady(node);
  }

  private boolean isKept(PlanNode node) {
    return node.isCondition()
        && prover.mode() == Mode.DEFAULT
        && (Reuse.isAsync(node) || Reuse.isKept(node));
  }

  private String reasonOfCondition() {
    return prover.mode() == Mode.COMPAT ? "--compat caches no result" : "its result is not cached";
  }

  private static @Nullable String reasonOfAction(PlanNode node) {
    if (node.has(Habit.SLEEPS)) {
      return null;
    }
    return node.has(Habit.INSTANT)
        ? "it does something each time it is ticked"
        : "it does not say how long it can go without a tick";
  }

  private int calmResults(PlanNode node) {
    if (calmResults[node.uid()] == NOT_KNOWN_YET) {
      calmResults[node.uid()] =
          isKept(node)
              ? FINISHES
              : reason(node) != null ? 0 : node.children().isEmpty() ? RUNS : ofRule(node);
    }
    return calmResults[node.uid()];
  }

  private int ofChild(PlanNode child) {
    boolean mayBeAnsweredFor =
        !child.hooks().isEmpty() && child.hooks().keySet().stream().anyMatch(Hook::isPrecondition);
    return calmResults(child) | (mayBeAnsweredFor ? FINISHES : 0);
  }

  private int ofRule(PlanNode node) {
    boolean startsWithFirstChild =
        !node.has(Habit.GATES)
            && (node.has(Habit.RESUMES) || node.has(Habit.REACTIVE) || node.has(Habit.PARALLEL));
    int first = ofChild(node.children().get(0));
    if (startsWithFirstChild && first == 0 && node.has(Habit.REACTIVE)) {
      return 0;
    }
    int results = startsWithFirstChild ? first : FINISHES;
    boolean isInOrder = node.has(Habit.REACTIVE) && ConditionSchedule.isOrdered(node);
    for (PlanNode child : node.children()) {
      if (isInOrder && startsWithFirstChild && ofChild(child) == 0) {
        break;
      }
      results |= ofChild(child) & RUNS;
    }
    return (results & FINISHES) != 0 && !node.has(Habit.INSTANT) ? results | RUNS : results;
  }
}
