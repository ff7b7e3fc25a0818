package org.tickwood.ros2;

import org.tickwood.model.Status;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** What a node asks an action server, and what it makes of the answers. All run in a tick. */
@FunctionalInterface
public interface ActionGoal<G, R, F> {
  G goal(View view);

  /** Gets the latest feedback, in each tick before which some has arrived. */
  default void feedback(Tick tick, F feedback) {}

  /** Writes the node's outputs, and returns SUCCESS or FAILURE. */
  default Status ended(Tick tick, Outcome<R> outcome) {
    return outcome.succeeded() ? Status.SUCCESS : Status.FAILURE;
  }
}
