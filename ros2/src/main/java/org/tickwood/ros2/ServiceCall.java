package org.tickwood.ros2;

import org.tickwood.model.Status;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** What a node asks a service, and what it makes of the answer. Both run in a tick. */
@FunctionalInterface
public interface ServiceCall<Q, R> {
  Q request(View view);

  /** Writes the node's outputs, and returns SUCCESS or FAILURE. */
  default Status responded(Tick tick, R response) {
    return Status.SUCCESS;
  }
}
