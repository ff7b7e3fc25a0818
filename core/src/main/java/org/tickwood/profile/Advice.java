package org.tickwood.profile;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;

/** Picks the technique that fits what has been seen. A run cannot prove that one is safe. */
record Advice(Technique technique, String text) {
  private static final int FEWEST_EVALUATIONS = 10;
  private static final int EVALUATIONS_TO_A_RARE_CHANGE = 20;
  private static final long SLOW_NANOS = 1_000_000;

  static ConditionProfile on(Counters seen) {
    Advice advice = of(seen);
    return new ConditionProfile(
        seen.node,
        seen.evaluations,
        seen.skips,
        Duration.ofNanos(seen.nanos),
        seen.changes,
        advice.technique,
        advice.text);
  }

  private static Advice of(Counters seen) {
    PlanNode node = seen.node;
    Kind kind = node.evaluation().kind();
    if (!Reuse.isAllowed(node)) {
      String why =
          kind.isNeverSkipped()
              ? "it is a " + kind + " condition"
              : "it depends on earlier ticks, or has side effects";
      return new Advice(Technique.NEVER_SKIP, why);
    } else if (seen.skips > 0 && (Reuse.isKept(node) || Reuse.isAsync(node))) {
      return new Advice(
          Technique.IN_USE,
          100 * seen.skips / (seen.skips + seen.evaluations)
              + "% of its results needed no evaluation during the tick");
    } else if (seen.evaluations < FEWEST_EVALUATIONS) {
      return new Advice(Technique.NONE, "it was evaluated too few times to tell");
    } else if (kind == Kind.TIMED) {
      return new Advice(
          Technique.TIME_CACHE,
          "its result changes with time alone; if a change may be seen late, say how"
              + " late with _cache_ms");
    } else if (kind != Kind.UNSPECIFIED || Reuse.isKept(node) || Reuse.isAsync(node)) {
      return new Advice(
          Technique.NONE, "it is declared cacheable, but that saved no evaluation in this run");
    }
    return ofUndeclared(seen);
  }

  private static Advice ofUndeclared(Counters seen) {
    boolean followsInputs = seen.inputs.length > 0 && seen.changesWithoutWrite == 0;
    if (followsInputs && 2 * seen.evaluationsAfterWrite < seen.evaluations) {
      long spared = seen.evaluations - seen.evaluationsAfterWrite - 1;
      return new Advice(
          Technique.PURE,
          spared
              + " of its evaluations came although no input had been written; if it reads"
              + " nothing but its ports, write _kind=\"pure\"");
    }
    boolean staysTrue = seen.last == Status.SUCCESS && !seen.hasLapsed && seen.inputs.length == 0;
    if (staysTrue && seen.node.enclosing(Habit.REACTIVE) != null) {
      return new Advice(
          Technique.INVARIANT,
          "it never failed after it had succeeded; if that is always so, write"
              + " _kind=\"invariant\"");
    }
    // A write to an input ends a cached result too.
    boolean mayLast = 2 * seen.evaluationsAfterWrite < seen.evaluations;
    if (mayLast && seen.changes * EVALUATIONS_TO_A_RARE_CHANGE <= seen.evaluations) {
      return seen.changes < 2
          ? new Advice(
              Technique.EVENT_CACHE,
              "its result hardly ever changed; if every change comes with an event, name"
                  + " that event in _cache_on")
          : new Advice(
              Technique.TIME_CACHE,
              "each of its results lasted at least "
                  + TimeUnit.NANOSECONDS.toMillis(seen.shortestHold)
                  + " ms; if a change may be seen late, write a _cache_ms well below that");
    }
    return seen.nanos - seen.firstNanos >= SLOW_NANOS * (seen.evaluations - 1)
        ? new Advice(
            Technique.ASYNC,
            "it is slow, and its result changes too often to cache; if an older result"
                + " will do, evaluate it on another thread with _async_ms and _if_stale")
        : new Advice(Technique.NONE, "it is quick, and its result changes too often to cache");
  }
}
