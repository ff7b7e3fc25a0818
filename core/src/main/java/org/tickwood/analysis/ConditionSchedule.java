package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Evaluation;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Mode;

/** Says when each condition of a plan is asked. */
public final class ConditionSchedule {
  private final Plan plan;
  private final Facts facts;

  /** For each parent met, the positions of the children that can run. */
  private final Map<PlanNode, BitSet> runners = new HashMap<>();

  public ConditionSchedule(Prover prover) {
    this.plan = prover.plan();
    this.facts = prover.facts();
  }

  /** Whether a node takes its children in order, and moves on at one of their results. */
  public static boolean isOrdered(PlanNode node) {
    return node.has(Habit.ADVANCES_ON_SUCCESS) || node.has(Habit.ADVANCES_ON_FAILURE);
  }

  /** False if the node is known to finish in the tick in which it starts. */
  public boolean mayRun(PlanNode node) {
    return facts.canGive(node, Status.RUNNING);
  }

  /** Whether an ordered node may run at a later child than this one. */
  public boolean mayRunAfter(PlanNode child) {
    return runners(child).nextSetBit(child.position() + 1) >= 0;
  }

  /** Whether an ordered node may run at an earlier child than this one. */
  public boolean mayRunBefore(PlanNode child) {
    return runners(child).previousSetBit(child.position() - 1) >= 0;
  }

  private BitSet runners(PlanNode child) {
    PlanNode parent = child.parent();
    return parent == null || !isOrdered(parent)
        ? new BitSet()
        : runners.computeIfAbsent(parent, this::findRunners);
  }

  private BitSet findRunners(PlanNode parent) {
    BitSet positions = new BitSet();
    for (PlanNode child : parent.children()) {
      positions.set(
          child.position(),
          facts.isEverTicked(child) && (mayRun(child) || !parent.has(Habit.INSTANT)));
    }
    return positions;
  }

  /** The reactive node that comes back to a condition while a later child runs, if any does. */
  public @Nullable PlanNode repeater(PlanNode condition) {
    PlanNode child = condition;
    for (PlanNode parent = child.parent();
        parent != null;
        child = parent, parent = parent.parent()) {
      boolean waits =
          parent.has(Habit.BRANCHES) ? child.position() == 0 && mayRun(parent) : mayRunAfter(child);
      if (waits && parent.has(Habit.REACTIVE)) {
        return parent;
      } else if (parent.has(Habit.GATES)) {
        return null;
      }
    }
    return null;
  }

  /** A phrase such as "in every tick while ReactiveSequence (line 3) runs". */
  public String when(PlanNode condition, Mode mode) {
    String kept = mode == Mode.COMPAT ? null : whenKept(condition);
    String when = kept != null ? kept : whenReached(condition, mode);
    return condition.hooks().keySet().stream().noneMatch(Hook::isPrecondition)
        ? when
        : when + ", unless a pre-condition such as _skipIf decides its result";
  }

  private String whenReached(PlanNode condition, Mode mode) {
    PlanNode aggregate = Reuse.aggregateOf(condition);
    if (aggregate != null) {
      boolean first = Reuse.uninverted(aggregate.children().get(0)).equals(condition);
      return "with "
          + named(aggregate)
          + (first ? "" : ", unless an earlier child of it decides the result");
    }
    PlanNode repeater = repeater(condition);
    if (repeater != null) {
      return "in every tick"
          + (mode == Mode.COMPAT || !condition.evaluation().kind().isNeverSkipped()
              ? ""
              : ", never skipped,")
          + " while "
          + named(repeater)
          + " runs";
    }
    for (PlanNode above = condition.parent(); above != null; above = above.parent()) {
      if (above.has(Habit.REPEATS) && !above.has(Habit.INSTANT)) {
        return "once in each round of " + named(above);
      } else if (above.has(Habit.GATES) || above.model().habits().isEmpty()) {
        return "when " + named(above) + " ticks it";
      }
    }
    return "once, when it is reached";
  }

  private @Nullable String whenKept(PlanNode condition) {
    Evaluation.Async async = condition.evaluation().async();
    if (async != null && Reuse.isAsync(condition)) {
      return "on another thread, at most every "
          + async.periodMillis()
          + " ms; it returns "
          + async.ifStale()
          + " while there is no result younger than "
          + async.maxAgeMillis()
          + " ms"
          + Reuse.steadyInputKeys(condition).stream()
              .map(Key::toString)
              .reduce((some, next) -> some + " and " + next)
              .map(keys -> " for the current value of " + keys)
              .orElse("");
    }
    PlanNode until = Reuse.invariantUntil(condition);
    List<String> triggers = triggers(condition, until == null);
    String again = triggers.isEmpty() ? "" : ", and again " + String.join(" or ", triggers);
    if (until != null) {
      PlanNode repeater = repeater(condition);
      return repeater != null && !repeater.equals(until) && !mayRun(until)
          ? null
          : "until it succeeds, once for each run of " + named(until) + again;
    }
    return Reuse.isCached(condition) ? "once" + again : null;
  }

  private List<String> triggers(PlanNode condition, boolean expires) {
    List<String> triggers = new ArrayList<>();
    Wire port = Reuse.lifetimePort(condition);
    long millis = condition.evaluation().cacheMillis();
    if (expires && (port != null || millis != Evaluation.NONE)) {
      Object time =
          port == null
              ? (Object) millis
              : port.key() != null ? "{" + port.key() + "}" : port.literal();
      triggers.add("after " + time + " ms");
    }
    plan.subtree(condition).stream()
        .flatMap(part -> part.evaluation().cacheEvents().stream())
        .distinct()
        .forEach(event -> triggers.add("on the event " + event));
    Reuse.inputKeys(condition).forEach(key -> triggers.add("when {" + key + "} is written"));
    return triggers;
  }

  private static String named(PlanNode node) {
    return node + " (line " + node.span().line() + ")";
  }
}
