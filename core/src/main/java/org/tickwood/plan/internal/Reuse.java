package org.tickwood.plan.internal;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.Access;
import org.tickwood.plan.Evaluation;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;

/**
 * When a condition's result is used again instead of being evaluated anew. The engine acts on these
 * answers, and the checker and the tools report them.
 */
public final class Reuse {
  private Reuse() {}

  /** Whether a result may be kept. The engine asks this even where the checker has not. */
  public static boolean isAllowed(PlanNode node) {
    return maySkip(node, false);
  }

  private static boolean maySkip(PlanNode node, boolean despiteEffects) {
    return node.isCondition()
        && !node.evaluation().kind().isNeverSkipped()
        && (despiteEffects || node.model().effects() == null)
        && !node.has(Habit.REMEMBERS)
        && node.children().stream()
            .map(Reuse::uninverted)
            .allMatch(member -> maySkip(member, despiteEffects));
  }

  /**
   * Whether it is evaluated off the tick thread. One with effects, such as a service call, may be.
   */
  public static boolean isAsync(PlanNode node) {
    return node.evaluation().async() != null && maySkip(node, true);
  }

  /** Whether the tree or the node's code asks for a cache, be that allowed or not. */
  public static boolean asksForCache(PlanNode node) {
    return node.evaluation().hasCacheAttribute() || lifetimePort(node) != null;
  }

  /** The port that says how long a result is kept, where no attribute does. */
  public static @Nullable Wire lifetimePort(PlanNode node) {
    return node.has(Habit.CACHED) && node.evaluation().cacheMillis() == Evaluation.NONE
        ? node.wire(Attributes.CACHE_PORT)
        : null;
  }

  /** Whether either result is kept until a trigger comes, its time is up or an input is written. */
  public static boolean isCached(PlanNode node) {
    return (asksForCache(node) || declares(node, Kind.PURE)) && mayKeep(node);
  }

  /**
   * The node whose end also ends an invariant's SUCCESS; null if no SUCCESS is kept so. A lifetime
   * asks for a new evaluation when it is up, whatever the kind.
   */
  public static @Nullable PlanNode invariantUntil(PlanNode node) {
    return declares(node, Kind.INVARIANT) && mayKeep(node) && !hasLifetime(node)
        ? node.enclosing(Habit.REACTIVE)
        : null;
  }

  private static boolean hasLifetime(PlanNode node) {
    return node.evaluation().cacheMillis() != Evaluation.NONE || lifetimePort(node) != null;
  }

  /** Whether a result is kept in either of those two ways. */
  public static boolean isKept(PlanNode node) {
    return isCached(node) || invariantUntil(node) != null;
  }

  private static boolean mayKeep(PlanNode node) {
    return node.evaluation().async() == null && isAllowed(node);
  }

  /** An aggregate whose kind comes from its members leaves the skipping to them. */
  public static boolean declares(PlanNode node, Kind kind) {
    return node.evaluation().kind() == kind
        && (node.children().isEmpty() || node.written().attribute(Attributes.KIND) != null);
  }

  /** What a condition's result depends on. Its own pre-conditions are tested in any case. */
  public static List<Access> inputs(PlanNode node) {
    Set<String> hooks =
        node.hooks().keySet().stream().map(Hook::attribute).collect(Collectors.toSet());
    return node.subtreeAccesses().stream()
        .filter(access -> !access.writes())
        .filter(access -> !access.node().equals(node) || !hooks.contains(access.via()))
        .toList();
  }

  /** The keys among its {@link #inputs} that are known at load. */
  public static List<Key> inputKeys(PlanNode node) {
    return inputs(node).stream().map(Access::key).filter(Objects::nonNull).distinct().toList();
  }

  /** The input keys of an async condition whose change ends its result: all that may not drift. */
  public static List<Key> steadyInputKeys(PlanNode node) {
    List<Key> drifting = Objects.requireNonNull(node.evaluation().async()).drifting();
    return inputKeys(node).stream().filter(key -> !drifting.contains(key)).toList();
  }

  /** What stands under any inverters. A member of an aggregate may have some. */
  public static PlanNode uninverted(PlanNode node) {
    return node.has(Habit.INVERTS) && node.children().size() == 1
        ? uninverted(node.children().get(0))
        : node;
  }

  /** The aggregate of which a node is a member, if any. */
  public static @Nullable PlanNode aggregateOf(PlanNode node) {
    PlanNode parent = node.parent();
    while (parent != null && parent.has(Habit.INVERTS)) {
      parent = parent.parent();
    }
    return parent != null && parent.has(Habit.AGGREGATES) ? parent : null;
  }
}
