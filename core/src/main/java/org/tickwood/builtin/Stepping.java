package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * AsyncSequence, AsyncFallback and SequenceWithMemory: as {@link Ordered}, but they yield after a
 * child that started and finished within one tick. Only reaching the end rewinds the position, so
 * where that is a memory cell it outlasts a failure and a halt.
 *
 * @param resumed the child that was running when this tick began, plus one
 */
record Stepping(Ordered order, Children children, Cell position, Cell resumed) implements Rule {
  static Stepping of(RuleSetup setup, Status advancesOn, Cell position) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Ordered.habitOf(advancesOn));
    Children children = setup.children();
    return new Stepping(
        Ordered.over(setup, advancesOn, false, children, 0), children, position, setup.progress());
  }

  static Stepping withMemory(RuleSetup setup) {
    setup.habits(Habit.GATES);
    return of(setup, Status.SUCCESS, setup.memory());
  }

  @Override
  public int start(Tick tick) {
    int child = (int) position.get(tick);
    resumed.set(tick, children.isRunning(tick, child) ? child + 1 : 0);
    return child;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    int move = order.after(tick, child, status);
    if (status != order.advancesOn() && status != Status.SKIPPED) {
      return move;
    }
    position.set(tick, Math.max(move, 0));
    if (move >= 0 && status != Status.SKIPPED && resumed.get(tick) != child + 1) {
      tick.wake();
      return Move.RUNNING;
    }
    return move;
  }
}
