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
          kind.isNeverSkipped() ? "it is a " + kind + " condition" : "it remembers, or has effects";
      return new Advice(Technique.NEVER_SKIP, why);
    } else if (seen.skips > 0 && (Reuse.isKept(node) || Reuse.isAsync(node))) {
      return new Advice(
          Technique.IN_USE,
          100 * seen.skips / (seen.skips + seen.evaluations)
              + "% of its answers cost the tick no evaluation");
    } else if (seen.evaluations < FEWEST_EVALUATIONS) {
      return new Advice(Technique.NONE, "it was asked too seldom to tell");
    } else if (kind == Kind.TIMED) {
      return new Advice(
          Technique.TIME_CACHE,
          "it is timed; if a change may be seen late, say how late with _cache_ms");
    } else if (kind != Kind.UNSPECIFIED || Reuse.isKept(node) || Reuse.isAsync(node)) {
      return new Advice(Technique.NONE, "what is declared skipped nothing in this run");
    }
    return ofUndeclared(seen);
  }

  private static Advice ofUndeclared(Counters seen) {
    boolean followsInputs = seen.inputs.length > 0 && seen.changesWithoutWrite == 0;
    if (followsInputs && 2 * seen.evaluationsAfterWrite < seen.evaluations) {
      long spared = seen.evaluations - seen.evaluationsAfterWrite - 1;
      return new Advice(
          Technique.PURE,
          "no input had been written before "
              + spared
              + " of its evaluations; if it reads nothing else, write _kind=\"pure\"");
    }
    boolean staysTrue = seen.last == Status.SUCCESS && !seen.hasLapsed && seen.inputs.length == 0;
    if (staysTrue && seen.node.enclosing(Habit.REACTIVE) != null) {
      return new Advice(
          Technique.INVARIANT,
          "it never failed after succeeding; if it cannot, write _kind=\"invariant\"");
    }
    // A write to an input ends a cached result too.
    boolean mayLast = 2 * seen.evaluationsAfterWrite < seen.evaluations;
    if (mayLast && seen.changes * EVALUATIONS_TO_A_RARE_CHANGE <= seen.evaluations) {
      return seen.changes < 2
          ? new Advice(
              Technique.EVENT_CACHE,
              "its answer hardly changed; if an event always comes with a change, name it in"
                  + " _cache_on")
          : new Advice(
              Technique.TIME_CACHE,
              "its shortest answer lasted "
                  + TimeUnit.NANOSECONDS.toMillis(seen.shortestHold)
                  + " ms; if a change may be seen late, write a _cache_ms well below that");
    }
    return seen.nanos - seen.firstNanos >= SLOW_NANOS * (seen.evaluations - 1)
        ? new Advice(
            Technique.ASYNC,
            "it is slow, and no cache would last; if an older answer will do, write _async_ms and"
                + " _if_stale")
        : new Advice(Technique.NONE, "it is quick, and no cache would last");
  }
}
