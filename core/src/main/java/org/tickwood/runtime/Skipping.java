package org.tickwood.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer.Skip;
import org.tickwood.event.UntrueKind;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.node.LongInput;
import org.tickwood.node.Move;
import org.tickwood.plan.Access;
import org.tickwood.plan.Attributes;
import org.tickwood.plan.Evaluation;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;

/** Spares conditions the evaluations that their kinds and attributes show to be needless. */
final class Skipping {
  private static final long FOR_EVER = Long.MAX_VALUE;

  /** For each reactive node, the cells of the invariants that end with it. */
  private final Map<PlanNode, List<Integer>> invariants = new HashMap<>();

  /** Whether a condition's result may be kept until one of its inputs is written. */
  static boolean isCached(PlanNode node) {
    Evaluation evaluation = node.evaluation();
    return maySkip(node)
        && (evaluation.hasCacheAttribute()
            || node.has(Habit.CACHED)
            || hasOwnKind(node, Kind.PURE));
  }

  /** The checker refuses a cache on the others. This holds even if it were to miss one. */
  private static boolean maySkip(PlanNode node) {
    if (!node.isCondition() || node.evaluation().kind().isStricterThan(Kind.TIMED)) {
      return false;
    }
    return node.model().effects() == null
        && !node.has(Habit.REMEMBERS)
        && node.children().stream().allMatch(Skipping::maySkip);
  }

  /** An aggregate whose kind comes from its members leaves the skipping to them. */
  private static boolean hasOwnKind(PlanNode node, Kind kind) {
    return node.evaluation().kind() == kind
        && (node.children().isEmpty() || node.written().attribute(Attributes.KIND) != null);
  }

  Node wrap(Node inner, Placement place) {
    PlanNode node = place.node();
    Node wrapped = inner;
    List<Integer> ending = invariants.remove(node);
    if (ending != null) {
      wrapped =
          new WrappedNode(
              new EndOfInvariants(ending.stream().mapToInt(cell -> cell).toArray()), wrapped);
    }
    if (!place.keepsPromises() || !maySkip(node)) {
      return wrapped;
    }
    PlanNode aggregate = node.enclosing(Habit.AGGREGATES);
    if (node.evaluation().async() != null
        && (aggregate == null || aggregate.evaluation().async() == null)) {
      wrapped = new WrappedNode(Async.of(place, node.evaluation().async(), wrapped), wrapped);
    } else if (isCached(node)) {
      wrapped = cache(wrapped, place);
    }
    PlanNode reactive = node.enclosing(Habit.REACTIVE);
    if (reactive != null && hasOwnKind(node, Kind.INVARIANT)) {
      int cell = resultCell(place, 1);
      invariants.computeIfAbsent(reactive, first -> new ArrayList<>()).add(cell);
      wrapped = audited(new Invariant(cell, node), Skip.INVARIANT, wrapped, place);
    }
    return wrapped;
  }

  private static Node cache(Node inner, Placement place) {
    PlanNode node = place.node();
    Evaluation evaluation = node.evaluation();
    int[] inputs =
        node.subtreeAccesses().stream()
            .filter(access -> !access.writes())
            .map(Access::key)
            .filter(Objects::nonNull)
            .distinct()
            .mapToInt(key -> place.slot(key).history())
            .toArray();
    Wire port =
        node.has(Habit.CACHED) && evaluation.cacheMillis() == Evaluation.NONE
            ? node.wire(Attributes.CACHE_PORT)
            : null;
    long nanos =
        evaluation.cacheMillis() == Evaluation.NONE
            ? FOR_EVER
            : TimeUnit.MILLISECONDS.toNanos(evaluation.cacheMillis());
    LongInput millis =
        port == null
            ? null
            : new Inlets.OfLong(
                Setup.indexOf(port, place), Inlets.literal(port), port, ValueType.UNSIGNED);
    boolean timed = millis != null || nanos != FOR_EVER;
    Skip why = timed || evaluation.hasCacheAttribute() ? Skip.CACHED : Skip.PURE;
    Cache cache =
        new Cache(resultCell(place, 4), Inputs.of(inputs), timed, nanos, millis, node, why);
    // A result that is kept for a time is expected to be out of date now and then.
    return timed ? new WrappedNode(cache, inner) : audited(cache, why, inner, place);
  }

  private static int resultCell(Placement place, int cells) {
    int cell = place.layout().cells(cells);
    place.layout().forgets(place.node(), context -> context.state[cell] = Aspect.PROCEED);
    return cell;
  }

  private static Node audited(Aspect skipper, Skip why, Node inner, Placement place) {
    Consumer<UntrueKind> audit = place.settings().audit();
    return new WrappedNode(
        audit == null
            ? skipper
            : new Audit(skipper, place.layout().cells(1), place.node(), why, audit),
        inner);
  }

  /** The history cells of a condition's inputs. The first two are fields, so they fold. */
  @SuppressWarnings("ArrayRecordComponent") // A record only so that it folds; never compared.
  private record Inputs(int first, int second, int @Nullable [] others) {
    static Inputs of(int[] cells) {
      return new Inputs(
          cells.length > 0 ? cells[0] : Slot.UNTRACKED,
          cells.length > 1 ? cells[1] : Slot.UNTRACKED,
          cells.length > 2 ? Arrays.copyOfRange(cells, 2, cells.length) : null);
    }

    boolean writtenAfter(long[] state, long version) {
      return (first != Slot.UNTRACKED && state[first] > version)
          || (second != Slot.UNTRACKED && state[second] > version)
          || (others != null && anyAfter(others, state, version));
    }

    private static boolean anyAfter(int[] cells, long[] state, long version) {
      for (int cell : cells) {
        if (state[cell] > version) {
          return true;
        }
      }
      return false;
    }
  }

  /** Its cells hold the result, the version and the time at its evaluation, and its lifetime. */
  private record Cache(
      int cell,
      Inputs inputs,
      boolean timed,
      long nanos,
      @Nullable LongInput millis,
      PlanNode node,
      Skip why)
      implements Aspect {
    @Override
    public int enter(Context context) {
      long[] state = context.state;
      int kept = (int) state[cell];
      if (kept == PROCEED
          || inputs.writtenAfter(state, state[cell + 1])
          || (timed && context.nanoTime() - state[cell + 2] >= state[cell + 3])) {
        return PROCEED;
      }
      context.skipped(node, why);
      return kept;
    }

    @Override
    public int exit(Context context, int outcome) {
      context.state[cell] = Outcomes.isFinished(outcome) ? outcome : PROCEED;
      context.state[cell + 1] = context.version;
      if (timed) {
        context.state[cell + 2] = context.nanoTime();
        context.state[cell + 3] =
            millis == null ? nanos : TimeUnit.MILLISECONDS.toNanos(millis.get(context));
      }
      return outcome;
    }
  }

  private record Invariant(int cell, PlanNode node) implements Aspect {
    @Override
    public int enter(Context context) {
      if (context.state[cell] == PROCEED) {
        return PROCEED;
      }
      context.skipped(node, Skip.INVARIANT);
      return Move.SUCCESS;
    }

    @Override
    public int exit(Context context, int outcome) {
      context.state[cell] = outcome == Move.SUCCESS ? outcome : PROCEED;
      return outcome;
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // A record only so that it folds; never compared.
  private record EndOfInvariants(int[] cells) implements Aspect {
    @Override
    public int exit(Context context, int outcome) {
      if (outcome != Move.RUNNING) {
        halted(context);
      }
      return outcome;
    }

    @Override
    public void halted(Context context) {
      for (int cell : cells) {
        context.state[cell] = PROCEED;
      }
    }
  }

  /** Evaluates what would be skipped, but gives the kept result, so that the run is the same. */
  private record Audit(
      Aspect skipper, int cell, PlanNode node, Skip why, Consumer<UntrueKind> report)
      implements Aspect {
    @Override
    public int enter(Context context) {
      context.state[cell] = skipper.enter(context);
      return PROCEED;
    }

    @Override
    public int exit(Context context, int outcome) {
      int kept = (int) context.state[cell];
      if (kept == PROCEED) {
        return skipper.exit(context, outcome);
      }
      if (kept != outcome) {
        report.accept(new UntrueKind(node, why, Outcomes.status(kept), context.ticks));
      }
      return kept;
    }
  }
}
