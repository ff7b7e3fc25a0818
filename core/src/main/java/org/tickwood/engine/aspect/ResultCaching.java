package org.tickwood.engine.aspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.JobScope;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.SleepDetector;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.event.Observer.Skip;
import org.tickwood.event.UntrueKind;
import org.tickwood.node.Move;
import org.tickwood.plan.Evaluation;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.Reuse;

/** Spares conditions the evaluations that their kinds and attributes show to be needless. */
public final class ResultCaching {
  /** The result, the version at its evaluation, and the time at which it ends. */
  private static final int CELLS = 3;

  private static final int VERSION = 1;
  private static final int DEADLINE = 2;

  /** For each reactive node, the cells of the invariants that end with it. */
  private final Map<PlanNode, List<Integer>> invariants = new HashMap<>();

  /** The nodes with a child whose result ends at a time. */
  private final Set<PlanNode> timed = new HashSet<>();

  /** For a condition that is bound to a job's scope. */
  public Node wrapAsync(Node inner, Placement place, JobScope scope) {
    noteTimed(place.node());
    return new WrappedNode(AsyncCondition.of(place, inner, scope), inner);
  }

  private void noteTimed(PlanNode node) {
    PlanNode parent = node.parent();
    if (parent != null) {
      timed.add(parent);
    }
  }

  public Node wrap(Node inner, Placement place) {
    PlanNode node = place.node();
    Node wrapped =
        !timed.isEmpty() && timed.remove(node) ? new WrappedNode(new ReadsClock(), inner) : inner;
    List<Integer> ending = invariants.isEmpty() ? null : invariants.remove(node);
    if (ending != null) {
      return new WrappedNode(
          new EndOfInvariants(ending.stream().mapToInt(cell -> cell).toArray()), wrapped);
    }
    return place.keepsPromises() && node.isCondition() ? spare(wrapped, place) : wrapped;
  }

  private Node spare(Node inner, Placement place) {
    PlanNode node = place.node();
    if (lifetime(place) != null) {
      noteTimed(node);
    }
    Node wrapped = Reuse.isCached(node) ? cache(inner, place) : inner;
    PlanNode reactive = Reuse.invariantUntil(node);
    if (reactive == null) {
      return wrapped;
    }
    Kept invariant = Kept.of(place, Skip.INVARIANT, null);
    invariants.computeIfAbsent(reactive, first -> new ArrayList<>()).add(invariant.cell());
    return audited(invariant, wrapped, place);
  }

  private static Node cache(Node inner, Placement place) {
    ToLongFunction<Context> lifetime = lifetime(place);
    Kept cache =
        Kept.of(place, Reuse.asksForCache(place.node()) ? Skip.CACHED : Skip.PURE, lifetime);
    if (lifetime == null) {
      return audited(cache, inner, place);
    }
    place.layout().alarms.add(cache);
    // A result that is kept for a time is expected to be out of date now and then.
    return new WrappedNode(cache, inner);
  }

  /** In milliseconds; null if time does not end a result. */
  private static @Nullable ToLongFunction<Context> lifetime(Placement place) {
    Wire port = Reuse.lifetimePort(place.node());
    if (port != null) {
      return new InputPorts.OfLong(
              place.indexOf(port), InputPorts.literal(port), port, ValueType.UNSIGNED)
          ::get;
    }
    long millis = place.node().evaluation().cacheMillis();
    return millis == Evaluation.NONE ? null : context -> millis;
  }

  /** What ends a member's result also ends that of its aggregate. */
  static void forgets(Placement place, Consumer<Context> forget) {
    for (PlanNode part : place.plan().subtree(place.node())) {
      if (part.isCondition()) {
        place.layout().forgets(part, forget);
      }
    }
  }

  private static Node audited(Kept kept, Node inner, Placement place) {
    Consumer<UntrueKind> audit = place.settings().audit();
    return new WrappedNode(
        audit == null ? kept : new Audit(kept, place.layout().cells(1), audit), inner);
  }

  /** Reads the tick's time ahead of the children, so that the JIT leaves that out of each. */
  private record ReadsClock() implements Aspect {
    @Override
    public int enter(Context context) {
      context.nanoTime();
      return PROCEED;
    }
  }

  /** Answers with the last result, for as long as nothing has ended it. */
  private record Kept(
      int cell,
      InputVersions inputs,
      @Nullable ToLongFunction<Context> millis,
      PlanNode node,
      Skip why)
      implements Aspect, SleepDetector.Alarm {
    static Kept of(Placement place, Skip why, @Nullable ToLongFunction<Context> millis) {
      int cell = place.layout().cells(CELLS);
      forgets(place, context -> context.state[cell] = PROCEED);
      return new Kept(
          cell, InputVersions.of(place, Reuse.inputKeys(place.node())), millis, place.node(), why);
    }

    @Override
    public int enter(Context context) {
      long[] state = context.state;
      int kept = (int) state[cell];
      if (kept == PROCEED
          || inputs.writtenAfter(state, cell + VERSION)
          || (millis != null && context.hasReached(state[cell + DEADLINE]))) {
        return PROCEED;
      }
      context.skipped(node, why);
      return kept;
    }

    @Override
    public int exit(Context context, int outcome) {
      boolean keeps = outcome == Move.SUCCESS || (outcome == Move.FAILURE && why != Skip.INVARIANT);
      context.state[cell] = keeps ? outcome : PROCEED;
      context.state[cell + VERSION] = context.version;
      if (millis != null) {
        context.state[cell + DEADLINE] =
            context.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis.applyAsLong(context));
      }
      return outcome;
    }

    @Override
    public long nanosLeft(Context context, long now) {
      return context.state[cell] == PROCEED ? -1 : context.state[cell + DEADLINE] - now;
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
  private record Audit(Kept skipper, int cell, Consumer<UntrueKind> report) implements Aspect {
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
        report.accept(
            new UntrueKind(skipper.node(), skipper.why(), Outcomes.status(kept), context.ticks));
      }
      return kept;
    }
  }
}
