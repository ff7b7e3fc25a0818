package org.tickwood.engine.aspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.AsyncResult;
import org.tickwood.engine.ticking.BackgroundJob;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.JobScope;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.NodeFailure;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.SleepDetector;
import org.tickwood.event.Observer.Skip;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.plan.Evaluation;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * Answers for a condition from its latest evaluation off the tick thread, until an input changes.
 *
 * @param cell holds the fresh result, if there is one; the next holds the time until which that
 *     stays fresh and no job is due, so that most ticks look no further
 * @param decisions those of the aggregates within, which a job makes in its own copy of the state
 */
record AsyncCondition(
    int cell,
    int local,
    AsyncInputs inputs,
    long periodNanos,
    long maxAgeNanos,
    int ifStale,
    PlanNode node,
    Node condition,
    JobScope scope,
    List<Decision> decisions,
    Executor executor)
    implements Aspect, AsyncResult, SleepDetector.Alarm {
  private static final int SUPERSEDED_BEFORE_WARNING = 3;

  private record Decision(Cell inJob, Cell inAgent) {}

  /** One agent's job, and the times that go with it. */
  private static final class Latest {
    @Nullable BackgroundJob job;
    boolean hasLaunched;
    long launchedAt;
    int result = PROCEED;
    long capturedAt;

    /** Set from a failure to the next result, so that a lasting fault is logged once. */
    boolean isFailing;

    /** How many evaluations in a row a change of input has ended before the next was launched. */
    int superseded;

    boolean hasWarnedOfSuperseding;
  }

  static AsyncCondition of(Placement place, Node condition, JobScope scope) {
    Evaluation.Async asked = Objects.requireNonNull(place.node().evaluation().async());
    AsyncCondition async =
        new AsyncCondition(
            place.layout().cells(2),
            place.layout().local(Latest::new),
            AsyncInputs.of(place),
            TimeUnit.MILLISECONDS.toNanos(asked.periodMillis()),
            TimeUnit.MILLISECONDS.toNanos(asked.maxAgeMillis()),
            Move.give(asked.ifStale()),
            place.node(),
            condition,
            scope,
            decisions(place, scope),
            place.settings().executor());
    ResultCaching.forgets(place, async::forget);
    place.layout().alarms.add(async);
    place.layout().asyncResults.put(place.node(), async);
    return async;
  }

  private static List<Decision> decisions(Placement place, JobScope scope) {
    List<Decision> decisions = new ArrayList<>();
    for (PlanNode part : place.plan().subtree(place.node())) {
      Cell inJob = scope.layout().decisions.get(part);
      if (inJob != null) {
        decisions.add(
            new Decision(inJob, Objects.requireNonNull(place.layout().decisions.get(part))));
      }
    }
    return decisions;
  }

  /** Until its result goes stale, its job is overdue, or the next job may start. */
  @Override
  public long nanosLeft(Context context, long now) {
    Latest latest = latest(context);
    long limit = latest.job != null ? maxAgeNanos : periodNanos;
    long untilJob = latest.hasLaunched ? limit - (now - latest.launchedAt) : -1;
    long untilStale = latest.result != PROCEED ? maxAgeNanos - (now - latest.capturedAt) : -1;
    return untilJob < 0 || untilStale < 0
        ? Math.max(untilJob, untilStale)
        : Math.min(untilJob, untilStale);
  }

  @Override
  public int enter(Context context) {
    int fresh = (int) context.state[cell];
    if (fresh == PROCEED
        || inputs.wereWritten(context)
        || context.hasReached(context.state[cell + 1])) {
      return review(context);
    }
    context.skipped(node, Skip.ASYNC);
    return fresh;
  }

  private int review(Context context) {
    Latest latest = latest(context);
    long now = context.nanoTime();
    Key changed = inputs.takeChange(context);
    if (changed != null) {
      supersede(latest, changed);
    }
    BackgroundJob job = latest.job;
    if (job == null && (!latest.hasLaunched || now - latest.launchedAt >= periodNanos)) {
      launch(context, latest, now);
    } else if (job != null && now - latest.launchedAt > maxAgeNanos && !job.isDropped()) {
      // Its result would be stale on arrival, and it keeps the next job from starting.
      job.drop();
      fail(latest, about("took longer than its _max_age_ms, and was interrupted"), null);
    }
    long freshFor = maxAgeNanos - (now - latest.capturedAt);
    boolean fresh = latest.result != PROCEED && freshFor >= 0;
    long idleFor = latest.job != null ? freshFor : periodNanos - (now - latest.launchedAt);
    context.state[cell] = fresh ? latest.result : PROCEED;
    context.state[cell + 1] = now + Math.min(freshFor, idleFor);
    context.skipped(node, fresh ? Skip.ASYNC : Skip.STALE);
    return fresh ? latest.result : ifStale;
  }

  /** Ends the result and the job. The next job waits for its period all the same. */
  private void supersede(Latest latest, Key changed) {
    boolean endsAny = latest.result != PROCEED;
    latest.result = PROCEED;
    if (latest.job != null && !latest.job.isDropped()) {
      latest.job.drop();
      endsAny = true;
    }
    if (endsAny
        && ++latest.superseded >= SUPERSEDED_BEFORE_WARNING
        && !latest.hasWarnedOfSuperseding) {
      latest.hasWarnedOfSuperseding = true;
      Log.warn(
          about(
              ("keeps giving its _if_stale answer, since each change of '%s' ends its result; if a"
                      + " result for a slightly older value will do, list that input in _may_drift")
                  .formatted(changed)),
          null);
    }
  }

  private void launch(Context context, Latest latest, long now) {
    Context copy = scope.copyOf(context);
    if (latest.result != PROCEED) {
      latest.superseded = 0;
    }
    latest.hasLaunched = true;
    latest.launchedAt = now;
    try {
      latest.job =
          BackgroundJob.launch(
              context,
              context.extras().evaluatesInline ? Runnable::run : executor,
              () -> Outcomes.status(condition.tick(copy)),
              job -> land(context, copy, job));
    } catch (RejectedExecutionException full) {
      fail(latest, about("was refused by the executor"), full);
    }
  }

  private void land(Context context, Context copy, BackgroundJob job) {
    Latest latest = latest(context);
    latest.job = null;
    context.state[cell] = PROCEED;
    if (job.isDropped()) {
      return;
    }
    Status status = resultOf(job, latest);
    latest.result =
        status == Status.SUCCESS || status == Status.FAILURE ? Move.give(status) : PROCEED;
    latest.capturedAt = latest.launchedAt;
    decisions.forEach(decision -> decision.inAgent.set(context, decision.inJob.get(copy)));
    if (context.observers != null) {
      context.observers.tell(
          observer -> observer.evaluatedOffThread(node, status, job.nanosTaken()));
    }
  }

  private @Nullable Status resultOf(BackgroundJob job, Latest latest) {
    try {
      Status status = job.result(node);
      latest.isFailing = false;
      return status;
    } catch (NodeFailure failed) {
      TickException failure = NodeFailure.forUser(failed);
      fail(latest, String.valueOf(failure.getMessage()), failure.getCause());
      return null;
    }
  }

  private String about(String problem) {
    return node.span() + ": " + node + " " + problem;
  }

  private static void fail(Latest latest, String problem, @Nullable Throwable cause) {
    latest.result = PROCEED;
    if (!latest.isFailing) {
      Log.warn(problem + "; it gives its _if_stale answer until an evaluation succeeds", cause);
    }
    latest.isFailing = true;
  }

  /** The result keeps its age, and the next tick launches a new evaluation. */
  @Override
  public void takeOver(Context next, AsyncResult earlier, Context old) {
    AsyncCondition before = (AsyncCondition) earlier;
    if (inputs.goOnFrom(next, before.inputs, old)) {
      latest(next).result = before.latest(old).result;
      latest(next).capturedAt = before.latest(old).capturedAt;
      for (int i = 0; i < decisions.size(); i++) {
        decisions.get(i).inAgent.set(next, before.decisions.get(i).inAgent.get(old));
      }
    }
  }

  private void forget(Context context) {
    Latest latest = latest(context);
    context.state[cell] = PROCEED;
    latest.result = PROCEED;
    latest.hasLaunched = false;
    latest.superseded = 0;
    if (latest.job != null) {
      latest.job.drop();
    }
  }

  private Latest latest(Context context) {
    return (Latest) Objects.requireNonNull(context.locals[local]);
  }
}
