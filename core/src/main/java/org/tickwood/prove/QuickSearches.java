package org.tickwood.prove;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * The searches behind advice that nobody has asked for. Each has a small limit, and they share a
 * second one, so that checking a large tree stays quick. Past a limit they are undecided.
 */
public final class QuickSearches {
  private static final long MOST_WORK_EACH = 100_000;
  private static final long MOST_WORK = 1_000_000;

  /** The shared limit grows with the tree, so that a folder of many small ones stays quick too. */
  private static final long WORK_A_NODE = 500;

  /**
   * Some reads of one key.
   *
   * @param producers the leaves that are taken not to write it when they fail
   * @param testers the nodes that are taken to make sure of its value
   */
  public record Reads(Key key, List<Access> needs, Set<PlanNode> producers, Set<PlanNode> testers) {
    /** Those of one node. */
    public Reads by(PlanNode reader) {
      return new Reads(
          key,
          needs.stream().filter(need -> need.node().equals(reader)).toList(),
          producers,
          testers);
    }

    /** Those of all other nodes. */
    public Reads without(PlanNode reader) {
      return new Reads(
          key,
          needs.stream().filter(need -> !need.node().equals(reader)).toList(),
          producers,
          testers);
    }
  }

  private final Prover prover;
  private final Budget budget;

  public QuickSearches(Prover prover) {
    this.prover = prover;
    this.budget = new Budget(Math.min(MOST_WORK, WORK_A_NODE * (prover.plan.nodes().size() + 20)));
  }

  public Evidence evidence() {
    return prover.evidence();
  }

  /** Looks for a run in which one of the reads finds its key so. It ends with the reader. */
  public Result searchRead(Reads reads, Freshness state) {
    return search(
        prover.keyUses().of(reads.key()).stream().map(Access::node),
        detail -> new ReadGoal(reads, state, prover.keyUses(), detail));
  }

  /** Such a rule allows so many runs that the search would be long, and could confirm none. */
  private @Nullable PlanNode unknownRuleAbove(Stream<PlanNode> nodes) {
    return nodes
        .flatMap(node -> Stream.iterate(node.parent(), Objects::nonNull, PlanNode::parent))
        .filter(above -> prover.rules.whyUnknown(above) != null)
        .findFirst()
        .orElse(null);
  }

  /** What a condition would guard with that safe result; null past the limit. */
  public @Nullable Guard readAsGuard(PlanNode condition, Status safe) {
    try {
      return budget.isSpent() ? null : prover.guardReader().read(condition, safe);
    } catch (Budget.Exhausted limit) {
      return null;
    }
  }

  /** Looks for a run in which an action goes on although the guard has not just allowed it. */
  public Result searchUnwatched(Guard guard, PlanNode action, List<PlanNode> usesLikeIt) {
    BitSet guarded = new BitSet();
    guarded.set(action.uid());
    List<PlanNode> askers = usesLikeIt.stream().map(GuardReader::askerOf).toList();
    Status safe = prover.guardReader().safeAnswer(guard);
    return search(
        Stream.concat(askers.stream(), Stream.of(action)),
        detail -> new WatchGoal(prover, guard, safe, askers, guarded, detail, false));
  }

  private Result search(Stream<PlanNode> named, Function<Detail, Goal> goal) {
    if (budget.isSpent()) {
      return new Result.Undecided(Result.Reason.LIMIT, null);
    }
    PlanNode unknown = unknownRuleAbove(named);
    if (unknown != null) {
      return new Result.Undecided(Result.Reason.UNKNOWN_NODE, unknown);
    }
    Detail detail = new Detail(Detail.ANY_PERIOD);
    return budget.lend(MOST_WORK_EACH, part -> prover.decide(detail, goal.apply(detail), part));
  }
}
