package org.tickwood.profile;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;

/** What has been seen of one condition. */
final class Counters {
  final PlanNode node;
  final Key[] inputs;

  boolean isSkipped;
  long enteredAt;
  long writesSeen;

  long evaluations;
  long skips;
  long nanos;

  /** The first evaluation loads classes, so it says little of the others. */
  long firstNanos;

  long changes;
  long changesWithoutWrite;
  long evaluationsAfterWrite;
  boolean hasLapsed;
  @Nullable Status last;

  /** The shortest time between two changes, on the instance's clock. */
  long shortestHold = Long.MAX_VALUE;

  private long changedAt;

  Counters(PlanNode node) {
    this.node = node;
    inputs = Reuse.inputKeys(node).toArray(Key[]::new);
  }

  /** The status is null if the evaluation threw. */
  void add(@Nullable Status status, long took, boolean rewritten, long time) {
    nanos += took;
    if (evaluations++ == 0) {
      firstNanos = took;
    } else if (rewritten) {
      evaluationsAfterWrite++;
    }
    if (status != null && last != null && status != last) {
      shortestHold = changes++ == 0 ? shortestHold : Math.min(shortestHold, time - changedAt);
      changedAt = time;
      changesWithoutWrite += rewritten ? 0 : 1;
      hasLapsed |= last == Status.SUCCESS;
    }
    last = status == null ? last : status;
  }
}
