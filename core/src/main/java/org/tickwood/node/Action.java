package org.tickwood.node;

import org.tickwood.model.Status;

/** Work that is done within one call. One object serves every agent and thread. */
@FunctionalInterface
public interface Action {
  /** Returns SUCCESS or FAILURE. */
  Status tick(Tick tick);
}
