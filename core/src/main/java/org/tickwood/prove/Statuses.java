package org.tickwood.prove;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tickwood.model.Status;
import org.tickwood.node.Move;

/** Sets of statuses as bit masks. Inside the prover a status is its {@link Move}. */
final class Statuses {
  static final int FINISHED = of(Move.SUCCESS) | of(Move.FAILURE);
  static final int OF_ACTION = FINISHED | of(Move.RUNNING);
  static final int ANY = OF_ACTION | of(Move.SKIPPED);

  private static final List<Status> BY_MOVE =
      List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING, Status.SKIPPED);

  private Statuses() {}

  static int of(int outcome) {
    return 1 << ~outcome;
  }

  static boolean has(int mask, int outcome) {
    return (mask & of(outcome)) != 0;
  }

  static Status status(int outcome) {
    return BY_MOVE.get(~outcome);
  }

  static boolean isFinished(int outcome) {
    return outcome == Move.SUCCESS || outcome == Move.FAILURE;
  }

  /** The member with this number, from 0. */
  static int nth(int mask, int number) {
    int rest = mask;
    for (int i = 0; i < number; i++) {
      rest &= rest - 1;
    }
    return ~Integer.numberOfTrailingZeros(rest);
  }

  static Set<Status> setOf(int mask) {
    Set<Status> statuses = EnumSet.noneOf(Status.class);
    for (Status status : BY_MOVE) {
      if (has(mask, Move.give(status))) {
        statuses.add(status);
      }
    }
    return statuses;
  }
}
