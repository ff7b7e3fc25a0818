package org.tickwood.engine.ticking;

import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.model.Status;
import org.tickwood.node.BlockingAction;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;

/** One agent's runs of a {@link BlockingAction}. */
public final class BlockingRun implements LongAction {
  private final BlockingAction action;
  private final PlanNode node;
  private final Executor executor;
  private final JobScope scope;
  private @Nullable BackgroundJob job;
  private @Nullable Context copy;

  public BlockingRun(BlockingAction action, PlanNode node, Executor executor, JobScope scope) {
    this.scope = scope;
    this.action = action;
    this.node = node;
    this.executor = executor;
  }

  @Override
  public Status start(Tick tick) {
    copy = scope.copyOf((Context) tick);
    return running(tick);
  }

  @Override
  public Status running(Tick tick) {
    Context context = (Context) tick;
    Context own = Objects.requireNonNull(copy);
    // A halted run that ignores its interrupt is waited for, so that two never overlap.
    if (job != null && !job.hasEnded()) {
      return Status.RUNNING;
    }
    if (job == null || job.isDropped()) {
      job = BackgroundJob.launch(context, executor, () -> action.run(own), landed -> {});
      return Status.RUNNING;
    }
    BackgroundJob done = job;
    job = null;
    copy = null;
    int outcome = Outcomes.ofAction(done.result(node), Outcomes.FINISHED);
    for (Slot slot : Objects.requireNonNull(own.extras().detachedWrites)) {
      context.store(
          scope.sourceOf(slot),
          own.type(slot.index()),
          Objects.requireNonNull(own.stored(slot.index())),
          node);
    }
    return Outcomes.status(outcome);
  }

  /** The job's end comes as mail. */
  @Override
  public long waitNanos(View view) {
    return UNTIL_WOKEN;
  }

  @Override
  public void halted(Tick tick) {
    copy = null;
    if (job != null) {
      job.drop();
    }
  }

  @Override
  public boolean isStopping(View view) {
    return job != null && job.occupiesThread();
  }
}
