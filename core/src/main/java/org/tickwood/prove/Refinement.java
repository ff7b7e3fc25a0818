package org.tickwood.prove;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * Decides one question. It searches, and repeats the search in more detail for as long as the run
 * that it finds rests on a guess, or on a stub whose subtree cannot play its part.
 */
final class Refinement {
  /** Endless runs of many subtrees repeat together only after the least common multiple. */
  private static final int MOST_TICKS = 1_000_000;

  /**
   * The cue of a leaf or of a rule's draws, by how far that node's uid is from that of the top of
   * its subtree.
   */
  private record Casting(int offset, Cue cue) {}

  private record Audition(int shape, Cue cue) {}

  private record Solution(Trace trace, List<Casting> cast) {}

  private final Prover prover;
  private final Budget budget;
  private final Map<Audition, Optional<List<Casting>>> auditions = new HashMap<>();
  private Result.@Nullable Undecided doubt;

  /** What the verdict is if the search gets past its limit. */
  private Result.Undecided pastLimit = new Result.Undecided(Result.Reason.LIMIT, null);

  Refinement(Prover prover, Budget budget) {
    this.prover = prover;
    this.budget = budget;
  }

  Result decide(PlanNode top, Detail detail, Goal goal) {
    try {
      Solution solution = solve(top, detail, goal, true);
      if (solution != null) {
        return new Result.Found(run(top, solution));
      }
      return doubt != null ? doubt : new Result.None();
    } catch (Budget.Exhausted | Unexplorable limit) {
      return doubt != null ? doubt : pastLimit;
    }
  }

  private @Nullable Solution solve(PlanNode top, Detail detail, Goal goal, boolean isWhole) {
    while (true) {
      Trace trace = new Search(prover.runFacts().stepper(top, detail, goal, budget)).run();
      if (trace == null) {
        return null;
      }
      if (isWhole && trace.standIn != null) {
        // More detail seldom makes up for a rule that is not known.
        budget.cap(Prover.MOST_WORK / 8);
        pastLimit = new Result.Undecided(Result.Reason.UNKNOWN_NODE, trace.standIn);
      }
      if (refine(detail, trace)) {
        continue;
      }
      List<Casting> cast = cast(top, trace, detail);
      if (cast == null) {
        continue;
      }
      if (!trace.hasGuessed || detail.samplesOnly) {
        return new Solution(trace, cast);
      }
      if (isWhole) {
        doubt =
            new Result.Undecided(
                trace.standIn != null ? Result.Reason.UNKNOWN_NODE : Result.Reason.UNCONFIRMED,
                trace.standIn);
      }
      detail.samplesOnly = true;
    }
  }

  /** False if there is no more detail that bears on the run's guesses. */
  private boolean refine(Detail detail, Trace trace) {
    boolean isFiner = detail.exactNodes.addAll(trace.guessedNumbers);
    isFiner |= detail.followedChildren.addAll(trace.guessedPicks);
    for (PlanNode node : trace.guessedSubtrees) {
      isFiner |= detail.open(node);
    }
    for (Key key : trace.guessedKeys) {
      isFiner |= detail.sharpen(key, prover.keyUses());
    }
    return isFiner;
  }

  /** The cues of all leaves. Null, with those subtrees opened, if some cannot play their parts. */
  private @Nullable List<Casting> cast(PlanNode top, Trace trace, Detail detail) {
    List<Casting> cast = new ArrayList<>();
    boolean isComplete = true;
    for (Map.Entry<Part, Cue> entry : trace.cues(budget).entrySet()) {
      Part part = entry.getKey();
      List<Casting> own =
          part.isOpen
              ? List.of(new Casting(0, entry.getValue()))
              : audition(part.node, entry.getValue(), detail).orElse(null);
      if (own == null) {
        detail.open(part.node);
        isComplete = false;
      } else if (isComplete) {
        budget.spend(own.size());
        own.forEach(
            leaf -> cast.add(new Casting(part.node.uid() - top.uid() + leaf.offset(), leaf.cue())));
      }
    }
    trace
        .cuesOfDraws(budget)
        .forEach((part, cue) -> cast.add(new Casting(part.node.uid() - top.uid(), cue)));
    return isComplete ? cast : null;
  }

  /**
   * Looks for a run of a subtree alone in which it follows a cue. Equal subtrees share the answer.
   */
  private Optional<List<Casting>> audition(PlanNode node, Cue cue, Detail outer) {
    Shapes shapes = prover.shapes();
    if (!shapes.standsAlone(node)) {
      return Optional.empty();
    }
    Audition audition = new Audition(shapes.of(node), cue);
    Optional<List<Casting>> known = auditions.get(audition);
    if (known == null) {
      Solution solution = solve(node, new Detail(outer.periodNanos), cue.asGoal(), false);
      known = Optional.ofNullable(solution).map(Solution::cast);
      auditions.put(audition, known);
    }
    return known;
  }

  private Run run(PlanNode top, Solution solution) {
    Trace trace = solution.trace();
    int before = trace.ticksBeforeLoop();
    int ticks = trace.ticks();
    List<Run.HostAction> actions = new ArrayList<>(trace.hostActions);
    if (before >= 0) {
      int period = ticks - before;
      long round = period;
      for (Casting leaf : solution.cast()) {
        before = Math.max(before, leaf.cue().ticksBeforeLoop());
        long own = leaf.cue().ticksInLoop();
        round = round / BigInteger.valueOf(round).gcd(BigInteger.valueOf(own)).longValue() * own;
        if (before + round > MOST_TICKS) {
          throw new Budget.Exhausted();
        }
      }
      ticks = before + (int) round;
      for (Run.HostAction action : trace.hostActions) {
        for (int tick = action.tick() + period;
            action.tick() > trace.ticksBeforeLoop() && tick <= ticks;
            tick += period) {
          actions.add(new Run.HostAction(tick, action.key(), action.value()));
        }
      }
      budget.spend((long) ticks * solution.cast().size());
    }
    actions.sort(Comparator.comparingInt(Run.HostAction::tick));
    Map<PlanNode, List<List<Run.Call>>> calls = new LinkedHashMap<>();
    Map<PlanNode, List<Run.Draw>> draws = new LinkedHashMap<>();
    IdentityHashMap<Cue, List<List<Run.Call>>> unrolled = new IdentityHashMap<>();
    int length = ticks;
    for (Casting leaf : solution.cast()) {
      PlanNode node = prover.plan.node(top.uid() + leaf.offset());
      if (!unrolled.containsKey(leaf.cue()) && leaf.cue().isOfDraws()) {
        draws.put(node, leaf.cue().draws(length));
      } else {
        calls.put(node, unrolled.computeIfAbsent(leaf.cue(), cue -> cue.calls(length)));
      }
    }
    trace.visits.end();
    return new Run(
        ticks, before, calls, draws, List.copyOf(actions), List.copyOf(trace.steps), trace.visits);
  }
}
