package org.tickwood;

import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** Keeps the slowest steps of the current tick, so that an overrun can name them. */
final class NodeTimes implements Observer {
  private static final int KEPT = 3;

  private final Plan plan;
  private final Clock clock;
  private final int[] uids = new int[KEPT];
  private final long[] nanos = new long[KEPT];
  private long previous;

  NodeTimes(Plan plan, Clock clock) {
    this.plan = plan;
    this.clock = clock;
  }

  @Override
  public boolean watchesWrites() {
    return false;
  }

  @Override
  public void tickStarted(long tick, long nanoTime) {
    Arrays.fill(nanos, 0);
    previous = nanoTime;
  }

  /** The time since the last node ended is this one's: its parents' own share is slight. */
  @Override
  public void returned(PlanNode node, Status status) {
    long now = clock.nanoTime();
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

  List<Overrun.NodeTime> slowest() {
    return IntStream.range(0, KEPT)
        .filter(i -> nanos[i] > 0)
        .mapToObj(i -> new Overrun.NodeTime(plan.node(uids[i]), Duration.ofNanos(nanos[i])))
        .sorted(Comparator.comparing(Overrun.NodeTime::took).reversed())
        .toList();
  }
}
