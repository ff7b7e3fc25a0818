package org.tickwood.engine.ticking;

import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** Keeps the slowest steps of the current tick, so that an overrun can name them. */
public final class SlowestNodes implements Observer {
  private static final int KEPT = 3;

  private Plan plan;
  private final LongSupplier clock;
  private final int[] uids = new int[KEPT];
  private final long[] nanos = new long[KEPT];
  private long previous;

  public SlowestNodes(Plan plan, LongSupplier clock) {
    this.plan = plan;
    this.clock = clock;
  }

  @Override
  public boolean watchesWrites() {
    return false;
  }

  @Override
  public void reloaded(Plan next) {
    plan = next;
    Arrays.fill(nanos, 0);
  }

  @Override
  public void tickStarted(long tick, long nanoTime) {
    Arrays.fill(nanos, 0);
    previous = nanoTime;
  }

  /** The time since the last node ended is this one's: its parents' own share is slight. */
  @Override
  public void returned(PlanNode node, Status status) {
    long now = clock.getAsLong();
    keep(node.uid(), now - previous);
    previous = now;
  }

  @Override
  public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
    returned(node, Status.SKIPPED);
  }

  private void keep(int uid, long took) {
    int least = 0;
    for (int i = 0; i < KEPT; i++) {
      if (uids[i] == uid) {
        nanos[i] += took;
        return;
      }
      least = nanos[i] < nanos[least] ? i : least;
    }
    if (took > nanos[least]) {
      uids[least] = uid;
      nanos[least] = took;
    }
  }

  /** Slowest first. */
  public <T> List<T> slowest(BiFunction<PlanNode, Duration, T> describe) {
    return IntStream.range(0, KEPT)
        .filter(i -> nanos[i] > 0)
        .boxed()
        .sorted(Comparator.comparingLong(i -> -nanos[i]))
        .map(i -> describe.apply(plan.node(uids[i]), Duration.ofNanos(nanos[i])))
        .toList();
  }
}
