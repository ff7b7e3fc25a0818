package org.tickwood.node;

import org.tickwood.model.Status;

/** What a {@link Rule} answers: a child's number, from 0, to tick that child, or one of these. */
public final class Move {
  public static final int SUCCESS = -1;
  public static final int FAILURE = -2;
  public static final int RUNNING = -3;
  public static final int SKIPPED = -4;

  /** RUNNING, after resetting every child but the one just ticked. */
  public static final int RUNNING_ALONE = -5;

  private Move() {}

  /** The move that ends the node's tick with this status. */
  public static int give(Status status) {
    // Unlike a switch, identity tests fold away when the status is a constant.
    if (status == Status.SUCCESS) {
      return SUCCESS;
    }
    return status == Status.FAILURE ? FAILURE : giveUnfinished(status);
  }

  private static int giveUnfinished(Status status) {
    return status == Status.RUNNING ? RUNNING : SKIPPED;
  }
}
