package org.tickwood.runtime;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer.Skip;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.Evaluation;

/** Answers for a condition from its latest evaluation off the tick thread. */
record Async(
    int local, long periodNanos, long maxAgeNanos, int ifStale, Node condition, Executor executor)
    implements Aspect {
  /** One agent's job and result. */
  private static final class Latest {
    @Nullable Job job;
    boolean hasLaunched;
    long launchedAt;
    int result = PROCEED;
    long capturedAt;

    void forget() {
      result = PROCEED;
      hasLaunched = false;
      if (job != null) {
        job.drop();
      }
    }
  }

  static Async of(Placement place, Evaluation.Async asked, Node condition) {
    Async async =
        new Async(
            place.layout().local(Latest::new),
            TimeUnit.MILLISECONDS.toNanos(asked.periodMillis()),
            TimeUnit.MILLISECONDS.toNanos(asked.maxAgeMillis()),
            Move.give(asked.ifStale()),
            condition,
            place.settings().executor());
    place.layout().forgets(place.node(), async::forget);
    return async;
  }

  @Override
  public int enter(Context context) {
    Latest latest = (Latest) Objects.requireNonNull(context.locals[local]);
    long now = context.nanoTime();
    if (latest.job != null || !latest.hasLaunched || now - latest.launchedAt >= periodNanos) {
      tend(context, latest, now);
    }
    boolean fresh = latest.result != PROCEED && now - latest.capturedAt <= maxAgeNanos;
    context.skipped(condition.planned(), fresh ? Skip.ASYNC : Skip.STALE);
    return fresh ? latest.result : ifStale;
  }

  private void tend(Context context, Latest latest, long now) {
    if (latest.job == null) {
      Context inputs = context.detach();
      latest.hasLaunched = true;
      latest.launchedAt = now;
      latest.job =
          Job.launch(
              context,
              context.extras().evaluatesInline ? Runnable::run : executor,
              () -> Outcomes.status(condition.tick(inputs)),
              job -> land(context, latest, job));
    } else if (now - latest.launchedAt > maxAgeNanos && !latest.job.isDropped()) {
      // Its result would be stale on arrival, and it keeps the next job from starting.
      latest.job.drop();
    }
  }

  private void land(Context context, Latest latest, Job job) {
    latest.job = null;
    if (job.isDropped()) {
      return;
    }
    Status status = resultOf(job);
    latest.result =
        status == Status.SUCCESS || status == Status.FAILURE ? Move.give(status) : PROCEED;
    latest.capturedAt = latest.launchedAt;
    if (context.observers != null) {
      context.observers.tell(
          observer -> observer.evaluatedOffThread(condition.planned(), status, job.nanosTaken()));
    }
  }

  private @Nullable Status resultOf(Job job) {
    try {
      return job.result(condition.planned());
    } catch (Located failed) {
      TickException failure = Located.forUser(failed);
      Log.warn(
          failure.getMessage() + "; it gives its _if_stale answer until an evaluation succeeds",
          failure.getCause());
      return null;
    }
  }

  private void forget(Context context) {
    if (context.locals[local] instanceof Latest latest) {
      latest.forget();
    }
  }
}
