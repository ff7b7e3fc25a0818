package org.tickwood.prove;

import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.Access;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/**
 * The rule of a control or decorator that has none to follow. It does all that its habits allow.
 */
record StandIn(Part part, Set<Habit> habits) implements Rule {
  @Override
  public int start(Tick tick) {
    return move((Stepper) tick, new Turn(-1, Turn.START));
  }

  @Override
  public int resume(Tick tick, int last) {
    return move((Stepper) tick, new Turn(last, Turn.RESUME));
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return move((Stepper) tick, new Turn(child, Move.give(status)));
  }

  private int move(Stepper stepper, Turn turn) {
    Habits allowed =
        new Habits(habits, part.children.length, child -> stepper.isRunning(part.children[child]));
    boolean isTrusted = stepper.goal.trustsHabits() && !habits.isEmpty();
    if (stepper.detail.samplesOnly && !isTrusted) {
      return asStub(turn, allowed, stepper.goal);
    }
    if (!isTrusted) {
      stepper.trace(trace -> trace.guessedMoves(part.node));
    }
    if (!part.node.accesses().isEmpty()) {
      part.node.accesses().stream()
          .filter(access -> access.script() == null && KeyUses.mayWrite(access))
          .map(Access::key)
          .filter(Objects::nonNull)
          .forEach(key -> stepper.entries().mayHaveWritten(part, key));
    }
    for (Part child :
        habits.isEmpty() || habits.contains(Habit.GIVES_UP) ? part.children : Part.NO_CHILDREN) {
      if (stepper.isRunning(child) && stepper.choose(2) == 1) {
        stepper.reset(child);
      }
    }
    int[] moves =
        IntStream.range(Move.RUNNING_ALONE, part.children.length)
            .map(move -> move < 0 ? Move.RUNNING_ALONE - 1 - move : move)
            .filter(move -> allowed.against(turn, move) == null)
            .toArray();
    stepper.budget.spend(part.children.length);
    if (moves.length == 0) {
      throw new Fault("its habits contradict each other");
    }
    return moves[stepper.choose(moves.length)];
  }

  /**
   * In a scenario a decorator without code passes its child's status on, and a control cannot run.
   */
  private int asStub(Turn turn, Habits allowed, Goal goal) {
    int move = turn.followsChild() ? turn.outcome() : 0;
    if (goal.trustsHabits()
        || part.node.model().category() != Category.DECORATOR
        || part.node.origin() == PlanNode.Origin.JAVA
        || allowed.against(turn, move) != null) {
      throw new Fault("no scenario can have it do that");
    }
    return move;
  }
}
