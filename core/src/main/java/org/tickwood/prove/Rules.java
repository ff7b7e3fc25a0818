package org.tickwood.prove;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.Status;
import org.tickwood.node.Condition;
import org.tickwood.node.Implementation;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Vocabulary;

/** Gives each node of a search its rule: the one that runs, or else a stand-in. */
final class Rules {
  /** A built-in leaf that is no rule itself. */
  private record Leaf(Function<Tick, Status> code) implements Rule {
    @Override
    public int start(Tick tick) {
      return Move.give(code.apply(tick));
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      throw new IllegalStateException("a leaf has no children");
    }
  }

  private final Vocabulary vocabulary;

  /** For each node whose Java rule cannot be followed, why not. */
  private final Map<PlanNode, String> unexplorable = new HashMap<>();

  Rules(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /**
   * Whether the node's code is the user's. The engine's own rules are known to keep to their ports.
   */
  boolean isUsers(PlanNode node) {
    return node.origin() == PlanNode.Origin.JAVA
        && vocabulary.registered().containsKey(node.model().id());
  }

  /** Whether the node is a leaf that may give any answer. */
  boolean isUsersLeaf(PlanNode node) {
    return node.children().isEmpty() && node.origin() != PlanNode.Origin.BUILT_IN;
  }

  boolean hasRule(PlanNode node) {
    return vocabulary.code().of(node) != null && !unexplorable.containsKey(node);
  }

  /** Null if its rule can be followed, as far as is known yet. */
  @Nullable String whyUnknown(PlanNode node) {
    return isUsersLeaf(node) || hasRule(node)
        ? null
        : unexplorable.getOrDefault(node, "it has no Java code");
  }

  void giveUp(PlanNode node, String reason) {
    unexplorable.put(node, reason);
  }

  /** The habits of a node without a rule. Those of Java code count only if they can be checked. */
  Set<Habit> habitsOfStandIn(PlanNode node) {
    return unexplorable.containsKey(node) ? Set.of() : node.model().habits();
  }

  /** The habits of a Java rule. That its children must not share keys says nothing of its moves. */
  Set<Habit> habitsToCheck(PlanNode node) {
    Set<Habit> habits = EnumSet.noneOf(Habit.class);
    if (hasRule(node)) {
      habits.addAll(node.model().habits());
    }
    if (habits.remove(Habit.PARALLEL)) {
      habits.add(Habit.PIPELINED);
    }
    return habits;
  }

  /** Null for a leaf of the user's. */
  @Nullable Rule setUp(PlanNode node, RuleHandles setup) {
    if (isUsersLeaf(node)) {
      return null;
    }
    Implementation code = hasRule(node) ? vocabulary.code().of(node) : null;
    NodeModel.Arity arity = node.model().children();
    if (code != null
        && (node.children().size() < arity.least() || node.children().size() > arity.most())
        && !node.written().isSubTree()) {
      throw new Unexplorable("it has the wrong number of children");
    }
    if (code instanceof Implementation.OfAction action) {
      return new Leaf(action.factory().apply(setup)::tick);
    } else if (code instanceof Implementation.OfCondition condition) {
      Condition test = condition.factory().apply(setup);
      return new Leaf(tick -> Status.of(test.test(tick)));
    } else if (code instanceof Implementation.OfRule rule) {
      return isUsers(node) ? setUpUsers(rule, setup) : rule.factory().apply(setup);
    }
    return new StandIn(setup.part, habitsOfStandIn(node));
  }

  /** A rule that reaches outside must not even be run: it might take a lock, or move a motor. */
  private Rule setUpUsers(Implementation.OfRule code, RuleHandles setup) {
    Rule rule;
    try {
      rule = code.factory().apply(setup);
    } catch (RuntimeException | AssertionError thrown) {
      throw new Unexplorable("setting it up threw " + thrown);
    }
    String outside = vocabulary.code().reachOutside(rule);
    if (outside != null) {
      throw new Unexplorable("it " + outside);
    }
    return rule;
  }
}
