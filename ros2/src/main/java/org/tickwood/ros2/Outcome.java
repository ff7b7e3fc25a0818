package org.tickwood.ros2;

/** How a server ended a goal. It sends a result however the goal ended. */
public record Outcome<R>(Ending ending, R result) {
  /** The terminal states of a goal. */
  public enum Ending {
    SUCCEEDED,
    /** By another client, or by the server in favour of a newer goal. */
    CANCELED,
    ABORTED
  }

  public boolean succeeded() {
    return ending == Ending.SUCCEEDED;
  }
}
