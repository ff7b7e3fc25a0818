package org.tickwood.ros2;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** Sends a goal, and follows it to its end. After a halt, it is stopping until that end. */
final class GoalNode<G extends Record, R extends Record, F extends Record>
    extends RemoteNode<Outcome<R>> {
  private final ActionClient<G, R, F> client;
  private final ActionGoal<G, R, F> goal;

  /** Each goal gets its own, so that late feedback of a halted one reaches nobody. */
  private AtomicReference<@Nullable F> unseen = new AtomicReference<>();

  /** Covers earlier goals too, since a node can be started again while it is stopping. */
  private CompletableFuture<?> ended = CompletableFuture.completedFuture(true);

  GoalNode(
      Connection connection, Ports ports, ActionClient<G, R, F> client, ActionGoal<G, R, F> goal) {
    super(connection, ports);
    this.client = client;
    this.goal = goal;
  }

  @Override
  CompletableFuture<Outcome<R>> send(Tick tick, Duration timeout) {
    AtomicReference<@Nullable F> latest = new AtomicReference<>();
    unseen = latest;
    Runnable waker = tick.waker();
    GoalRun<R> run =
        client.start(
            goal.goal(tick),
            timeout,
            feedback -> {
              latest.set(feedback);
              waker.run();
            });
    ended = ended.isDone() ? run.ended : CompletableFuture.allOf(ended, run.ended);
    return run.outcome;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The next tick asks whether it has stopped.
  public void halted(Tick tick) {
    super.halted(tick);
    Runnable waker = tick.waker();
    ended.whenComplete((value, thrown) -> waker.run());
  }

  @Override
  public boolean isStopping(View view) {
    return !ended.isDone();
  }

  @Override
  public Status running(Tick tick) {
    F feedback = unseen.getAndSet(null);
    if (feedback != null) {
      goal.feedback(tick, feedback);
    }
    return super.running(tick);
  }

  @Override
  Status finish(Tick tick, Outcome<R> outcome) {
    if (!outcome.succeeded()) {
      String ending = outcome.ending().name().toLowerCase(Locale.ROOT);
      explain(tick, client.name() + ": the server " + ending + " the goal");
    }
    return goal.ended(tick, outcome);
  }
}
