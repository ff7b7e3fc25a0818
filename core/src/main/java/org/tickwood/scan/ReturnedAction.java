package org.tickwood.scan;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** Calls a method at each start, and then runs the action that it has returned. */
final class ReturnedAction implements LongAction {
  private final Beginning beginning;
  private @Nullable LongAction work;

  ReturnedAction(Beginning beginning) {
    this.beginning = beginning;
  }

  @Override
  public Status start(Tick tick) {
    // If the method throws, the halt that follows is not for the work of an earlier run.
    work = null;
    work = (LongAction) beginning.call(tick);
    return work == null ? Status.FAILURE : work.start(tick);
  }

  @Override
  public Status running(Tick tick) {
    return Objects.requireNonNull(work).running(tick);
  }

  @Override
  public long waitNanos(View view) {
    return work == null ? 0 : work.waitNanos(view);
  }

  @Override
  public void halted(Tick tick) {
    if (work != null) {
      work.halted(tick);
    }
  }

  @Override
  public boolean isStopping(View view) {
    return work != null && work.isStopping(view);
  }
}
