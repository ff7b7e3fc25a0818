package org.tickwood.ros2;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** Sends a goal, and follows it to its end. After a halt, it is stopping until that end. */
final class GoalNode<G extends Record, R extends Record, F extends Record>
    extends RemoteNode<Outcome<R>> {
  private final ActionClient<G, R, F> client;
  private final ActionGoal<G, R, F> goal;

  /** Each goal gets its own, so that late feedback of a halted one reaches nobody. */
  private AtomicReference<@Nullable F> unseen = new AtomicReference<>();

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
    stopsWith(run.ended);
    return run.outcome;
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
