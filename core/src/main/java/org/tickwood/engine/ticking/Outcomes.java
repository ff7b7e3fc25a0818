package org.tickwood.engine.ticking;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.wiring.Fault;

/** Inside the engine a status is its {@link Move}, and a set of statuses is a bit mask. */
public final class Outcomes {
  public static final int FINISHED = bit(Move.SUCCESS) | bit(Move.FAILURE);
  static final int FINISHED_OR_RUNNING = FINISHED | bit(Move.RUNNING);

  private static final Status[] STATUSES = {
    Status.SUCCESS, Status.FAILURE, Status.RUNNING, Status.SKIPPED
  };

  private Outcomes() {}

  public static int bit(int outcome) {
    return 1 << -outcome;
  }

  public static boolean includes(int outcomes, int outcome) {
    return (outcomes & bit(outcome)) != 0;
  }

  public static Status status(int outcome) {
    return STATUSES[~outcome];
  }

  public static boolean isFinished(int outcome) {
    return outcome >= Move.FAILURE;
  }

  /** What an action returned, if it may return that. */
  static int ofAction(@Nullable Status status, int allowed) {
    if (status == Status.SUCCESS) {
      return Move.SUCCESS;
    }
    return status == Status.FAILURE ? Move.FAILURE : unfinished(status, allowed);
  }

  private static int unfinished(@Nullable Status status, int allowed) {
    if (status == Status.RUNNING && allowed != FINISHED) {
      return Move.RUNNING;
    }
    throw notAllowed(status, allowed);
  }

  public static Fault notAllowed(@Nullable Status status, int allowed) {
    return new Fault(
        "returned "
            + status
            + ", but "
            + (allowed == FINISHED
                ? "only SUCCESS or FAILURE can end this action; one that spans ticks is a"
                    + " LongAction, or a method marked @AsAction(habits = Habit.LONG)"
                : "a long action gives SUCCESS, FAILURE or RUNNING"));
  }
}
