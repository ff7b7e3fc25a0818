package org.tickwood.node;

import org.tickwood.model.Status;

/** An action that finishes within one call. One object serves every instance and thread. */
@FunctionalInterface
public interface Action {
  /** Returns SUCCESS or FAILURE. */
  Status tick(Tick tick);
}
