package org.tickwood.examples.game;

import org.tickwood.Agent;
import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** One agent's own object, and the leaves that work on it. */
final class Guard {
  int strikes;
  int watches;

  static Nodes nodes() {
    return new Nodes().scan(Guard.class).longAction("StandWatch", ports -> new StandWatch());
  }

  @AsCondition(kind = Kind.PURE)
  static boolean isAlarmed(double level) {
    return level > 0.5;
  }

  @AsAction
  static void strike(@Agent Guard guard) {
    guard.strikes++;
  }

  private static final class StandWatch implements LongAction {
    private static final long SHIFT_NANOS = 10_000_000_000L;

    private long end;

    @Override
    public Status start(Tick tick) {
      tick.agent(Guard.class).watches++;
      end = tick.nanoTime() + SHIFT_NANOS;
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return waitNanos(tick) > 0 ? Status.RUNNING : Status.SUCCESS;
    }

    @Override
    public long waitNanos(View view) {
      return end - view.nanoTime();
    }
  }
}
