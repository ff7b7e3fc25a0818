package org.tickwood.profile;

import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** Counts the evaluations of one instance's conditions. Read it on the thread that ticks. */
public final class Profile implements Observer {
  private final LongSupplier stopwatch;

  /** By uid; null for the nodes that are not conditions. */
  private @Nullable Counters[] counters = {};

  /** By key index: the number of its last write, counting the writes to all keys. */
  private long[] lastWrite = {};

  private @Nullable Plan plan;
  private long writes;
  private long ticks;
  private long tickTime;

  /** Times evaluations on the system's clock, whatever clock the instance has. */
  public Profile(Plan plan) {
    this(plan, System::nanoTime);
  }

  public Profile(Plan plan, LongSupplier stopwatch) {
    this.stopwatch = stopwatch;
    reloaded(plan);
  }

  /** The counts start again when the instance moves to another tree. */
  @Override
  @SuppressWarnings("ReferenceEquality") // A restore keeps the very plan.
  public void reloaded(Plan plan) {
    if (plan == this.plan) {
      return;
    }
    this.plan = plan;
    ticks = 0;
    counters = new Counters[plan.nodes().size() + 1];
    lastWrite = new long[plan.keys().size()];
    for (PlanNode node : plan.nodes()) {
      counters[node.uid()] = node.isCondition() ? new Counters(node) : null;
    }
  }

  /** How many ticks it has seen. */
  public long ticks() {
    return ticks;
  }

  /** In the order of the tree. */
  public List<ConditionProfile> conditions() {
    return Stream.of(counters).filter(Objects::nonNull).map(Advice::on).toList();
  }

  @Override
  public void tickStarted(long tick, long nanoTime) {
    ticks++;
    tickTime = nanoTime;
  }

  @Override
  public void entered(PlanNode node) {
    Counters own = counters[node.uid()];
    if (own != null) {
      own.isSkipped = false;
      own.enteredAt = stopwatch.getAsLong();
    }
  }

  @Override
  public void skipped(PlanNode node, Skip why) {
    Counters own = counters[node.uid()];
    if (own != null && !own.isSkipped) {
      own.isSkipped = true;
      own.skips++;
    }
  }

  @Override
  public void returned(PlanNode node, Status status) {
    Counters own = counters[node.uid()];
    if (own != null && !own.isSkipped) {
      evaluated(own, status, stopwatch.getAsLong() - own.enteredAt);
    }
  }

  @Override
  public void evaluatedOffThread(PlanNode node, @Nullable Status status, long nanosTaken) {
    evaluated(Objects.requireNonNull(counters[node.uid()]), status, nanosTaken);
  }

  private void evaluated(Counters own, @Nullable Status status, long nanos) {
    boolean rewritten = false;
    for (Key input : own.inputs) {
      rewritten |= lastWrite[input.index()] > own.writesSeen;
    }
    own.writesSeen = writes;
    own.add(status, nanos, rewritten, tickTime);
  }

  @Override
  public void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    if (key.index() >= 0) {
      lastWrite[key.index()] = ++writes;
    }
  }
}
