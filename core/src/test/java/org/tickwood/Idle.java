package org.tickwood;

import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;

/** A long action that runs until it is halted. */
class Idle implements LongAction {
  @Override
  public Status start(Tick tick) {
    return Status.RUNNING;
  }

  @Override
  public Status running(Tick tick) {
    return Status.RUNNING;
  }
}
