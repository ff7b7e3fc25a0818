package org.tickwood.node;

import org.tickwood.model.Status;

/**
 * Work that blocks, and so runs on an executor while the node gives RUNNING. It reads its inputs as
 * they were at the start, and its outputs land in the tick that sees it finish. A halt interrupts
 * it and drops its outputs, and it is stopping until its thread has returned.
 */
@FunctionalInterface
public interface BlockingAction {
  /** Returns SUCCESS or FAILURE. An exception fails the tick that sees it. */
  Status run(Tick tick) throws Exception;
}
