package org.tickwood.prove;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.tree.Attribute;

/** Finds out what each use of a safety or live condition guards, and what its reactions are. */
final class GuardReader {
  private final Prover prover;
  private final Facts facts;
  private final Budget budget = new Budget(Prover.MOST_WORK);
  private final BitSet actions = new BitSet();
  private final List<PlanNode> uses = new ArrayList<>();
  private final Map<PlanNode, List<Guard>> readings = new LinkedHashMap<>();
  private final Set<Finding> faults = new LinkedHashSet<>();

  GuardReader(Prover prover) {
    this.prover = prover;
    this.facts = prover.facts();
    for (PlanNode node : prover.plan.nodes()) {
      actions.set(node.uid(), Guard.isAction(node));
      if (node.mustWatch()) {
        uses.add(node);
      }
    }
    try {
      uses.forEach(use -> readings.put(use, read(use)));
    } catch (Budget.Exhausted limit) {
      // The uses that are left have no readings, and are reported as unproven.
    }
  }

  List<PlanNode> uses() {
    return uses;
  }

  /**
   * One reading if the use's safe result is declared, else one for each result. A member of an
   * aggregate may leave the matter to another, and has none. Null if it is past the limit.
   */
  @Nullable List<Guard> readings(PlanNode use) {
    return readings.get(use);
  }

  List<Guard> allReadings() {
    return readings.values().stream().flatMap(List::stream).toList();
  }

  List<Finding> faults() {
    return List.copyOf(faults);
  }

  /** The answer of a guard's asker on which work may go on. */
  Status safeAnswer(Guard guard) {
    return answerOf(guard.asker(), guard.use(), guard.safe());
  }

  BitSet actionsIn(List<PlanNode> tops) {
    BitSet within = new BitSet();
    tops.forEach(top -> within.set(top.uid(), top.lastUid() + 1));
    within.and(actions);
    return within;
  }

  static PlanNode askerOf(PlanNode use) {
    PlanNode aggregate = Reuse.aggregateOf(use);
    return aggregate == null ? use : askerOf(aggregate);
  }

  private List<Guard> read(PlanNode use) {
    if (Guard.hasPolarity(use)) {
      return List.of(read(use, Status.of(use.has(Habit.SAFE_ON_SUCCESS))));
    }
    boolean leavesItToAnother =
        Guard.stated(use, Attributes.GUARDS) == null
            && prover.plan.subtree(askerOf(use)).stream()
                .anyMatch(it -> it.mustWatch() && Guard.hasPolarity(it));
    return leavesItToAnother
        ? List.of()
        : List.of(read(use, Status.SUCCESS), read(use, Status.FAILURE));
  }

  /** Follows the safe answer up the tree, to the first work that can take time. */
  Guard read(PlanNode use, Status safe) {
    PlanNode asker = askerOf(use);
    List<PlanNode> work = new ArrayList<>();
    List<PlanNode> reactions = new ArrayList<>();
    Status answer = answerOf(asker, use, safe);
    PlanNode child = asker;
    boolean takesTime = false;
    boolean mayBeInverted = false;
    for (PlanNode parent = child.parent();
        parent != null && !takesTime;
        child = parent, parent = parent.parent()) {
      List<PlanNode> later =
          parent.children().subList(child.position() + 1, parent.children().size());
      budget.spend(10L * later.size());
      if (facts.inverts(parent)) {
        answer = opposite(answer);
      } else if (facts.doesAnything(parent) && parent.children().size() == 1) {
        mayBeInverted = true;
      } else if (!later.isEmpty()) {
        Set<PlanNode> entered =
            new LinkedHashSet<>(
                parent.has(Habit.PARALLEL) ? later : facts.enteredOn(child, answer));
        List<PlanNode> onOther = facts.enteredOn(child, opposite(answer));
        entered.addAll(mayBeInverted ? onOther : List.of());
        onOther.stream().filter(it -> !entered.contains(it) && acts(it)).forEach(reactions::add);
        entered.removeIf(it -> !acts(it));
        work.addAll(entered);
        takesTime = entered.stream().anyMatch(it -> facts.canGive(it, Status.RUNNING));
      }
    }
    Attribute named = Guard.stated(use, Attributes.GUARDS);
    if (named != null) {
      List<PlanNode> tops = resolve(use, named);
      reactions.removeIf(
          reaction ->
              tops.stream().anyMatch(top -> top.contains(reaction) || reaction.contains(top)));
      return new Guard(use, asker, safe, tops, List.copyOf(reactions));
    }
    return new Guard(use, asker, safe, List.copyOf(work), List.copyOf(reactions));
  }

  /** What an aggregate makes of a member's result, which inverters on the way may swap. */
  private Status answerOf(PlanNode asker, PlanNode use, Status result) {
    Status answer = result;
    for (PlanNode node = use; !node.equals(asker); node = Objects.requireNonNull(node.parent())) {
      answer = facts.inverts(node) ? opposite(answer) : answer;
    }
    return answer;
  }

  static Status opposite(Status result) {
    return Status.of(result != Status.SUCCESS);
  }

  private boolean acts(PlanNode top) {
    int action = actions.nextSetBit(top.uid());
    return action >= 0 && action <= top.lastUid();
  }

  /**
   * A name is looked for in the use's own tree first, so that each use of a subtree guards its own.
   */
  private List<PlanNode> resolve(PlanNode use, Attribute named) {
    List<PlanNode> tops = new ArrayList<>();
    for (String name : Attributes.items(named.value())) {
      List<PlanNode> found = List.of();
      for (Scope scope = use.scope(); scope != null && found.isEmpty(); scope = scope.parent()) {
        found =
            prover
                .names()
                .find(name, Objects.requireNonNullElse(scope.owner(), prover.plan.root()));
      }
      if (found.stream().noneMatch(this::acts)) {
        String problem =
            found.isEmpty()
                ? "but the tree has no node with that name or ID"
                : "which is no action and holds none";
        faults.add(
            PlanRules.BAD_ATTRIBUTE
                .at(named.span(), Grade.REFUSED_HARMFUL, "_guards names '" + name + "', " + problem)
                .suggesting(
                    found.isEmpty()
                        ? prover.names().advice(name)
                        : "name an action, or a node above one"));
      }
      found.stream().filter(this::acts).forEach(tops::add);
    }
    return List.copyOf(tops);
  }
}
