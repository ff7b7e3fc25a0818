package org.tickwood.node;

import org.tickwood.model.Status;

/** The children of one control or decorator. */
public interface Children {
  int count();

  /** Whether this child can ever give this status. It is known at load. */
  boolean canGive(int child, Status status);

  boolean isRunning(Tick tick, int child);

  /** Halts the child if it is running, and makes it idle. */
  void reset(Tick tick, int child);

  /** Ticks a child from {@link Rule#halted}. Anywhere else, return the child's number instead. */
  Status tickWhileHalting(Tick tick, int child);
}
