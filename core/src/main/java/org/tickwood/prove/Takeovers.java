package org.tickwood.prove;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.Hook;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.HandOver;
import org.tickwood.plan.internal.HandOvers;
import org.tickwood.plan.internal.KeyIndex;

/** Derives from the rules what each action halts before it starts, and whose stops it waits for. */
public final class Takeovers implements HandOvers {
  private final Prover prover;
  private final Facts facts;

  /** For each reaction to a safety condition, the readings in which it is one. */
  private final Map<PlanNode, List<Guard>> reactions = new HashMap<>();

  private final Map<PlanNode, List<PlanNode>> haltsFirst = new HashMap<>();

  /** For each node, what the actions in it halt outside it. */
  private final Map<PlanNode, Set<PlanNode>> haltedFrom = new HashMap<>();

  /** The nodes that may be halted from beyond their parents, which do not learn of it. */
  private final Set<PlanNode> haltedFromAfar = new HashSet<>();

  private final Map<List<Object>, List<PlanNode>> displaced = new HashMap<>();
  private final Map<PlanNode, List<PlanNode>> awaited = new HashMap<>();
  private final Map<String, List<PlanNode>> holders = new LinkedHashMap<>();
  private @Nullable Set<PlanNode> provedReactions;

  Takeovers(Prover prover) {
    this.prover = prover;
    this.facts = prover.facts();
    for (Guard guard : prover.hasGuards() ? prover.guardReader().allReadings() : List.<Guard>of()) {
      if (guard.use().evaluation().kind() == Kind.SAFETY) {
        guard
            .reactions()
            .forEach(top -> reactions.computeIfAbsent(top, first -> new ArrayList<>()).add(guard));
      }
    }
    for (PlanNode node : prover.plan.nodes()) {
      if (node.model().category() == Category.ACTION
          && (node.has(Habit.LONG) || !reactions.isEmpty())) {
        plan(node);
      }
      node.claims()
          .forEach(claim -> holders.computeIfAbsent(claim, first -> new ArrayList<>()).add(node));
    }
  }

  @Override
  public HandOver of(PlanNode action) {
    boolean waits = action.has(Habit.LONG) && (action.waits() || !isSafetyReaction(action));
    return waits || haltsFirst.containsKey(action)
        ? new HandOver(haltsFirst(action), waits ? waitsFor(action) : List.of())
        : HandOver.NONE;
  }

  /** The tops of the subtrees that an action halts before it starts. */
  public List<PlanNode> haltsFirst(PlanNode action) {
    return haltsFirst.getOrDefault(action, List.of());
  }

  /** The actions that declare each claim. */
  public Map<String, List<PlanNode>> holders() {
    return Collections.unmodifiableMap(holders);
  }

  boolean isEmpty() {
    return haltsFirst.isEmpty();
  }

  Set<PlanNode> haltedFrom(PlanNode node) {
    return haltedFrom.getOrDefault(node, Set.of());
  }

  boolean isHaltedFromAfar(PlanNode node) {
    return haltedFromAfar.contains(node);
  }

  private void plan(PlanNode action) {
    Set<PlanNode> tops = new LinkedHashSet<>();
    for (PlanNode node = action; node != null && !reactions.isEmpty(); node = node.parent()) {
      for (Guard guard : reactions.getOrDefault(node, List.of())) {
        guard.work().stream().filter(work -> isDoomed(work, action)).forEach(tops::add);
      }
    }
    if (action.has(Habit.LONG)) {
      addDisplaced(action, tops);
    }
    if (tops.isEmpty()) {
      return;
    }
    haltsFirst.put(action, List.copyOf(tops));
    for (PlanNode top : tops) {
      PlanNode node = action;
      while (!node.contains(top)
          && haltedFrom.computeIfAbsent(node, first -> new LinkedHashSet<>()).add(top)) {
        node = Objects.requireNonNull(node.parent());
      }
      if (!Objects.requireNonNull(top.parent()).contains(action)) {
        haltedFromAfar.add(top);
      }
    }
  }

  /**
   * Whether running work is halted in any tick in which an action is ticked, whatever that gives.
   */
  private boolean isDoomed(PlanNode work, PlanNode action) {
    if (work.contains(action) || !facts.canGive(work, Status.RUNNING)) {
      return false;
    }
    PlanNode child = action;
    int statuses = facts.answers(action).ever();
    while (!Objects.requireNonNull(child.parent()).contains(work)) {
      statuses = facts.after(child, statuses).results();
      child = Objects.requireNonNull(child.parent());
    }
    PlanNode sibling = KeyIndex.childAbove(Objects.requireNonNull(child.parent()), work);
    Conduct.Reach rest = facts.after(child, statuses);
    return !rest.children().get(sibling.position())
        && (!Statuses.has(rest.results(), Move.RUNNING)
            || facts.haltedByRunning(child).contains(sibling));
  }

  /** Adds what the rules above an action would halt if it gave RUNNING. */
  private void addDisplaced(PlanNode action, Set<PlanNode> tops) {
    for (PlanNode child = action; child.parent() != null; child = child.parent()) {
      if (facts.conduct(child.parent()).haltsOnRunning(child.position())) {
        PlanNode own = child;
        int without = statusesWithout(action, child);
        displaced
            .computeIfAbsent(List.of(child, without), first -> displacedBy(own, without))
            .forEach(top -> addRivals(top, action, tops));
      }
    }
  }

  /**
   * An action that lies on every way to a sibling starts in each tick of that, and must spare it.
   */
  private List<PlanNode> displacedBy(PlanNode child, int without) {
    BitSet reached = reach(child, without, true).children();
    return facts.haltedByRunning(child).stream()
        .filter(
            sibling -> reached.get(sibling.position()) && facts.canGive(sibling, Status.RUNNING))
        .toList();
  }

  /** What a node above an action can give, when it starts, without ticking that action. */
  private int statusesWithout(PlanNode action, PlanNode top) {
    int statuses = ofPreconditions(action);
    for (PlanNode child = action;
        !child.equals(top);
        child = Objects.requireNonNull(child.parent())) {
      statuses =
          reach(child, statuses, false).results()
              | ofPreconditions(Objects.requireNonNull(child.parent()));
    }
    return statuses;
  }

  private Conduct.Reach reach(PlanNode child, int statuses, boolean mayResume) {
    PlanNode parent = Objects.requireNonNull(child.parent());
    return facts
        .conduct(parent)
        .fromStart(
            mayResume,
            other ->
                other == child.position()
                    ? statuses
                    : facts.answers(parent.children().get(other)).ever());
  }

  private static int ofPreconditions(PlanNode node) {
    int statuses = 0;
    for (Hook hook : node.hooks().keySet()) {
      statuses |= hook.isPrecondition() ? Statuses.of(Stepper.answerOf(hook)) : 0;
    }
    return statuses;
  }

  /** Adds the largest parts of a subtree that hold no action whose claims are apart. */
  private void addRivals(PlanNode top, PlanNode action, Set<PlanNode> tops) {
    if (action.claims().isEmpty()
        || prover.plan.subtree(top).stream()
            .noneMatch(it -> action.hasClaimsApartFrom(it) && facts.canGive(it, Status.RUNNING))) {
      tops.add(top);
    } else {
      top.children().stream()
          .filter(child -> facts.canGive(child, Status.RUNNING))
          .forEach(child -> addRivals(child, action, tops));
    }
  }

  /** Where the safe result is not declared, it takes the proof to tell reactions from work. */
  private boolean isSafetyReaction(PlanNode action) {
    if (provedReactions == null) {
      provedReactions = new HashSet<>();
      for (Standing standing :
          reactions.isEmpty() ? List.<Standing>of() : prover.guards().standings()) {
        if (standing.guard().use().evaluation().kind() == Kind.SAFETY) {
          provedReactions.addAll(standing.guard().reactions());
        }
      }
    }
    for (PlanNode node = action; node != null && !provedReactions.isEmpty(); node = node.parent()) {
      if (provedReactions.contains(node)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Holders of one claim wait for each other even across a Parallel, where only keys keep them
   * apart.
   */
  private List<PlanNode> waitsFor(PlanNode action) {
    List<PlanNode> tops = awaitedBy(action);
    List<PlanNode> rivals =
        action.claims().stream()
            .flatMap(claim -> holders.getOrDefault(claim, List.of()).stream())
            .filter(holder -> tops.stream().noneMatch(top -> top.contains(holder)))
            .toList();
    return rivals.isEmpty() ? tops : Stream.concat(tops.stream(), rivals.stream()).toList();
  }

  /** The first is the largest subtree round the node in which nothing runs beside it. */
  private List<PlanNode> awaitedBy(PlanNode node) {
    PlanNode parent = node.parent();
    List<PlanNode> known = parent == null ? List.of(node) : awaited.get(node);
    if (known != null) {
      return known;
    }
    List<PlanNode> outer = awaitedBy(Objects.requireNonNull(parent));
    BitSet beside = facts.conduct(parent).runsBeside(node.position());
    if (!beside.isEmpty()) {
      List<PlanNode> tops = new ArrayList<>(List.of(node));
      for (PlanNode child = node;
          !child.equals(outer.get(0));
          child = Objects.requireNonNull(child.parent())) {
        List<PlanNode> siblings = Objects.requireNonNull(child.parent()).children();
        BitSet apart = child.equals(node) ? beside : new BitSet();
        for (int i = apart.nextClearBit(0); i < siblings.size(); i = apart.nextClearBit(i + 1)) {
          if (i != child.position()) {
            tops.add(siblings.get(i));
          }
        }
      }
      tops.addAll(outer.subList(1, outer.size()));
      known = List.copyOf(tops);
    }
    known = known == null ? outer : known;
    awaited.put(node, known);
    return known;
  }
}
