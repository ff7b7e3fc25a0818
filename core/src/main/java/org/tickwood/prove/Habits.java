package org.tickwood.prove;

import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Move;

/**
 * What the habits of a control or decorator allow its rule to do. A {@link StandIn} makes every
 * move that they allow, and a Java rule that declares them may make no other.
 */
record Habits(Set<Habit> all, int children, IntPredicate isRunning) {
  /** The first habit that rules a move out, or null if none does. */
  @Nullable Habit against(Turn turn, int move) {
    for (Habit habit : Habit.values()) {
      if (all.contains(habit) && !allows(habit, turn, move)) {
        return habit;
      }
    }
    return null;
  }

  /** Such as "reactive, but when it is ticked again after child 2 it ticks child 2". */
  static String describe(Conduct.Breach breach) {
    Turn turn = breach.turn();
    int move = breach.move();
    String occasion =
        turn.followsChild()
            ? "after child " + (turn.child() + 1) + " has given " + Statuses.status(turn.outcome())
            : turn.outcome() == Turn.START
                ? "when it starts"
                : turn.child() < 0
                    ? "when it is ticked again"
                    : "when it is ticked again after child " + (turn.child() + 1);
    String deed =
        move >= 0
            ? "ticks child " + (move + 1)
            : "gives " + (suspends(move) ? Status.RUNNING : Statuses.status(move));
    return breach.habit() + ", but " + occasion + " it " + deed;
  }

  private boolean allows(Habit habit, Turn turn, int move) {
    return switch (habit) {
      case INSTANT ->
          !suspends(move)
              || turn.outcome() == Move.RUNNING
              || (move == Move.RUNNING && anyRuns(0, children));
      case NEVER_SKIPS -> move != Move.SKIPPED || turn.outcome() == Move.SKIPPED;
      case NEVER_FAILS -> move != Move.FAILURE;
      case NEVER_SUCCEEDS -> move != Move.SUCCESS;
      case ADVANCES_ON_SUCCESS -> advances(Move.SUCCESS, turn, move);
      case ADVANCES_ON_FAILURE -> advances(Move.FAILURE, turn, move);
      case BRANCHES -> branches(turn, move);
      case RESUMES -> resumes(turn, move);
      case REACTIVE -> reacts(turn, move);
      case PARALLEL -> sweeps(turn, move);
      case PASSES_RESULT, INVERTS -> maps(turn, move);
      case MASKS_FAILURE, MASKS_SUCCESS -> children > 1 || maps(turn, move);
      default -> true;
    };
  }

  private boolean advances(int advancesOn, Turn turn, int move) {
    int next = turn.child() + 1;
    if (!turn.followsChild()) {
      boolean goesOn =
          turn.outcome() == Turn.RESUME && (move == next - 1 || move == next || move < 0);
      return move == 0 || goesOn || has(Habit.GATES) || has(Habit.REPEATS);
    } else if (turn.outcome() == Move.RUNNING) {
      return waits(move) || (has(Habit.PIPELINED) && (move == next || next == children));
    } else if (turn.outcome() != advancesOn && turn.outcome() != Move.SKIPPED) {
      return move == turn.outcome() || masks(turn.outcome());
    }
    boolean skipsAll = move == Move.SKIPPED && turn.outcome() == Move.SKIPPED && next == children;
    return move == (next < children ? next : advancesOn)
        || skipsAll
        || suspends(move)
        || has(Habit.REPEATS)
        || (has(Habit.GATES) && move > next);
  }

  private boolean branches(Turn turn, int move) {
    if (!turn.followsChild()) {
      return move == 0 || turn.outcome() == Turn.RESUME || has(Habit.GATES);
    } else if (turn.child() == 0 && Statuses.isFinished(turn.outcome())) {
      return move == (turn.outcome() == Move.SUCCESS ? 1 : children > 2 ? 2 : Move.FAILURE);
    }
    return turn.outcome() == Move.RUNNING
        ? waits(move)
        : move == turn.outcome() || masks(turn.outcome());
  }

  private boolean resumes(Turn turn, int move) {
    if (turn.outcome() == Turn.RESUME && turn.child() >= 0 && isRunning.test(turn.child())) {
      return move == turn.child() || (move < 0 && move != Move.RUNNING);
    }
    return turn.outcome() != Move.RUNNING || move < 0 || overlaps();
  }

  private boolean reacts(Turn turn, int move) {
    if (turn.outcome() == Turn.RESUME) {
      return move == 0 || !anyRuns(0, children) || (move < 0 && move != Move.RUNNING);
    }
    if (overlaps() || !turn.followsChild()) {
      return move != Move.RUNNING || !anyRuns(turn.child() + 1, children);
    }
    // WhileDoElse leaves its branch alone while its test runs.
    boolean mayStall = has(Habit.BRANCHES) && turn.child() == 0;
    return move != Move.RUNNING
        || mayStall
        || !(anyRuns(0, turn.child()) || anyRuns(turn.child() + 1, children));
  }

  private boolean sweeps(Turn turn, int move) {
    int next = turn.followsChild() ? turn.child() + 1 : 0;
    if (turn.outcome() == Turn.START) {
      return move == 0 || has(Habit.GATES);
    }
    return move >= 0
        ? move >= next && !anyRuns(next, move)
        : move != Move.RUNNING || !anyRuns(next, children);
  }

  private boolean maps(Turn turn, int move) {
    if (turn.outcome() == Turn.START) {
      return move >= 0 || has(Habit.GATES);
    } else if (turn.outcome() == Turn.RESUME) {
      return move >= 0
          || has(Habit.GATES)
          || has(Habit.REPEATS)
          || (has(Habit.GIVES_UP) && move == Move.FAILURE);
    } else if (turn.outcome() == Move.RUNNING) {
      return waits(move);
    } else if (turn.outcome() == Move.SKIPPED) {
      return move < 0 || has(Habit.REPEATS);
    }
    int swapped = Move.SUCCESS + Move.FAILURE - turn.outcome();
    return move == (has(Habit.INVERTS) ? swapped : turn.outcome())
        || (masks(turn.outcome()) && (move < 0 || has(Habit.REPEATS)));
  }

  private boolean waits(int move) {
    return suspends(move) || (move == Move.FAILURE && has(Habit.GIVES_UP));
  }

  private static boolean suspends(int move) {
    return move == Move.RUNNING || move == Move.RUNNING_ALONE;
  }

  private boolean masks(int outcome) {
    return Statuses.isFinished(outcome)
        && has(outcome == Move.SUCCESS ? Habit.MASKS_SUCCESS : Habit.MASKS_FAILURE);
  }

  private boolean overlaps() {
    return has(Habit.PIPELINED) || has(Habit.PARALLEL);
  }

  private boolean anyRuns(int from, int to) {
    return IntStream.range(from, to).anyMatch(isRunning);
  }

  private boolean has(Habit habit) {
    return all.contains(habit);
  }
}
