package org.tickwood.scan;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.DelegatingAction;
import org.tickwood.engine.ticking.Node;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.wiring.Fault;

/** Calls a method at each start, and then runs the action that it has returned. */
final class ReturnedAction implements DelegatingAction {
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
  public @Nullable LongAction delegate() {
    return work;
  }

  @Override
  public @Nullable LongAction newDelegate(Context context) {
    // The run that was saved has made this call's draws already.
    int cell = context.machine.layout().randomCell();
    long random = cell == Node.NO_CELL ? 0 : context.memory[cell];
    try {
      work = (LongAction) beginning.call(context);
    } catch (Fault unreadablePort) {
      // A key may have lost its value since the start, which is no fault of the file.
      work = null;
    }
    if (cell != Node.NO_CELL) {
      context.memory[cell] = random;
    }
    return work;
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
