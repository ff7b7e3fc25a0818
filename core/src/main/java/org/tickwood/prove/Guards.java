package org.tickwood.prove;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Question;
import org.tickwood.prove.Standing.Verdict;
import org.tickwood.source.Finding;

/** Proves that the safety and live conditions of a plan watch what they guard. */
public final class Guards {
  /** The work that the proofs of one tree may take together. */
  private static final long MOST_WORK = 4 * Prover.MOST_WORK;

  private final Prover prover;
  private final Facts facts;
  private final Budget budget;
  private final GuardReader reader;
  private final List<Standing> standings = new ArrayList<>();

  /** For each node whose answer counts, all those that ask the same question. */
  private final Map<PlanNode, List<PlanNode>> askers = new HashMap<>();

  /** By the first of those: the actions that some use guards, or has as its reactions. */
  private final Map<PlanNode, BitSet> concerned = new HashMap<>();

  /** For each condition and safe answer, the actions that it is proved to watch. */
  private final Map<List<Object>, BitSet> watched = new HashMap<>();

  private final Map<List<Object>, Boolean> endsOverlaps = new HashMap<>();

  Guards(Prover prover) {
    this.prover = prover;
    this.reader = prover.guardReader();
    this.facts = prover.runFacts();
    this.budget = new Budget(MOST_WORK + 1_000L * prover.plan.nodes().size());
    findAskers(reader.uses());
    // A later use is often an inner one, whose proof then serves those around it.
    List<PlanNode> backwards = new ArrayList<>(reader.uses());
    Collections.reverse(backwards);
    for (PlanNode use : backwards) {
      List<Guard> readings = reader.readings(use);
      if (readings == null) {
        Guard unread =
            new Guard(use, GuardReader.askerOf(use), Status.SUCCESS, List.of(), List.of());
        standings.add(
            new Standing(
                Verdict.UNPROVEN, unread, new Result.Undecided(Result.Reason.LIMIT, null)));
      } else if (!readings.isEmpty()) {
        standings.add(judge(readings));
      }
    }
    Collections.reverse(standings);
    excuseIdleUses();
  }

  /** The names in a {@code _guards} that are no use. */
  public List<Finding> faults() {
    return reader.faults();
  }

  private void findAskers(List<PlanNode> uses) {
    Set<String> ids =
        uses.stream().map(use -> GuardReader.askerOf(use).model().id()).collect(Collectors.toSet());
    Map<List<Object>, List<PlanNode>> byQuestion = new HashMap<>();
    for (PlanNode node : prover.plan.nodes()) {
      if (node.mayBeCondition() && ids.contains(node.model().id())) {
        List<PlanNode> same =
            byQuestion.computeIfAbsent(Question.of(node), first -> new ArrayList<>());
        same.add(node);
        askers.put(node, same);
      }
    }
  }

  /**
   * One for each use, but for a member of an aggregate that leaves the matter to another member.
   */
  public List<Standing> standings() {
    return Collections.unmodifiableList(standings);
  }

  /** Whether some use of the same condition guards an action, or has it as a reaction. */
  public boolean concerns(PlanNode use, PlanNode action) {
    return concernedBy(GuardReader.askerOf(use)).get(action.uid());
  }

  private BitSet concernedBy(PlanNode asker) {
    return concerned.computeIfAbsent(askersLike(asker).get(0), first -> new BitSet());
  }

  private Standing judge(List<Guard> readings) {
    Guard first = readings.get(0);
    for (Guard guard : readings) {
      concernedBy(guard.asker()).or(reader.actionsIn(guard.work()));
      concernedBy(guard.asker()).or(reader.actionsIn(guard.reactions()));
    }
    List<Standing> tried =
        readings.stream().filter(guard -> !guard.work().isEmpty()).map(this::prove).toList();
    if (tried.isEmpty()) {
      Verdict verdict =
          first.stated(Attributes.GUARDS) != null
              ? Verdict.WATCHED
              : first.reactions().isEmpty() ? Verdict.POINTLESS : Verdict.ONLY_REACTS;
      return new Standing(verdict, first, new Result.None());
    }
    Standing best = Collections.min(tried, Comparator.comparing(this::unlikeliness));
    for (Standing other : best.verdict() == Verdict.WATCHED ? tried : List.<Standing>of()) {
      BitSet further = reader.actionsIn(other.guard().work());
      further.andNot(reader.actionsIn(best.guard().work()));
      if (other.verdict() != Verdict.WATCHED && !further.isEmpty()) {
        return other.verdict() == Verdict.UNPROVEN
            ? other
            : new Standing(Verdict.AMBIGUOUS, other.guard(), other.result());
      }
    }
    return best;
  }

  /** Of two readings that both fail, the one under a reactive node is more likely to be meant. */
  private int unlikeliness(Standing standing) {
    return switch (standing.verdict()) {
      case WATCHED -> 0;
      case UNPROVEN -> 1;
      default -> facts.startsOver(standing.guard().top()) ? 2 : 3;
    };
  }

  /** Uses with one ID and wiring are one condition, so it is enough that one of them guards. */
  private void excuseIdleUses() {
    Set<PlanNode> guarding =
        standings.stream()
            .filter(standing -> !standing.guard().work().isEmpty())
            .map(standing -> askersLike(standing.guard().asker()).get(0))
            .collect(Collectors.toSet());
    standings.replaceAll(
        it ->
            (it.verdict() == Verdict.POINTLESS || it.verdict() == Verdict.ONLY_REACTS)
                    && guarding.contains(askersLike(it.guard().asker()).get(0))
                ? new Standing(Verdict.WATCHED, it.guard(), it.result())
                : it);
  }

  private List<PlanNode> askersLike(PlanNode asker) {
    return askers.getOrDefault(asker, List.of(asker));
  }

  /** Looks for a shortest run in which guarded work goes on without the safe answer. */
  private Standing prove(Guard guard) {
    PlanNode asked =
        guard.use().equals(guard.asker()) ? askersLike(guard.asker()).get(0) : guard.use();
    BitSet known = watched.computeIfAbsent(List.of(asked, guard.safe()), first -> new BitSet());
    BitSet open = reader.actionsIn(guard.work());
    open.andNot(known);
    Result result =
        budget.lend(
            Prover.MOST_WORK,
            part -> {
              Detail detail = new Detail(Detail.ANY_PERIOD);
              return (open.isEmpty() || holdsLocally(guard, open, part))
                  ? new Result.None()
                  : prover.decide(
                      detail, goal(guard, open, prover.plan.root(), detail, false), part);
            });
    if (result instanceof Result.None) {
      known.or(open);
    }
    Verdict verdict =
        result instanceof Result.None
            ? Verdict.WATCHED
            : result instanceof Result.Found ? Verdict.NOT_WATCHED : Verdict.UNPROVEN;
    return new Standing(verdict, guard, result);
  }

  private WatchGoal goal(
      Guard guard, BitSet actions, PlanNode top, Detail detail, boolean isLocal) {
    List<PlanNode> within = askersLike(guard.asker()).stream().filter(top::contains).toList();
    return new WatchGoal(prover, guard, reader.safeAnswer(guard), within, actions, detail, isLocal);
  }

  /**
   * The quick proof that serves most trees. If each tick of the subtree that holds the use and its
   * work is safe by itself, the rest of the tree need only tick or halt that while it runs.
   */
  private boolean holdsLocally(Guard guard, BitSet actions, Budget work) {
    PlanNode top = guard.top();
    if (facts.mayStall(top, prover.plan.root()) || mayBeContradicted(guard, top)) {
      return false;
    }
    Detail detail = new Detail(Detail.ANY_PERIOD);
    return Search.rulesOut(facts, top, detail, goal(guard, actions, top, detail, true), work);
  }

  /**
   * Whether another use may give the adverse answer later in the tick, and leave the work running.
   */
  private boolean mayBeContradicted(Guard guard, PlanNode top) {
    List<PlanNode> all = askersLike(guard.asker());
    if (top.contains(all.get(0)) && top.contains(all.get(all.size() - 1))) {
      return false;
    }
    Status adverse = GuardReader.opposite(reader.safeAnswer(guard));
    for (PlanNode child = top; child.parent() != null; child = child.parent()) {
      PlanNode parent = child.parent();
      if (facts.overlapsSiblings(child)
          && !endsOverlaps.computeIfAbsent(
              List.of(parent, all.get(0), adverse), first -> endsOn(parent, all, adverse))) {
        return true;
      }
    }
    return facts.answers(prover.plan.root()).ticksWhileHalting();
  }

  /** Whether a node stops running in each tick in which a use below it gives an answer. */
  private boolean endsOn(PlanNode above, List<PlanNode> uses, Status answer) {
    List<PlanNode> below = uses.stream().filter(above::contains).toList();
    if (KeyIndex.childAbove(above, below.get(0)).contains(below.get(below.size() - 1))) {
      return true;
    }
    for (PlanNode use : below) {
      int statuses = Statuses.of(Move.give(answer));
      for (PlanNode node = use; !node.equals(above); node = Objects.requireNonNull(node.parent())) {
        statuses = facts.after(node, statuses).results();
      }
      if (Statuses.has(statuses, Move.RUNNING)) {
        return false;
      }
    }
    return true;
  }
}
