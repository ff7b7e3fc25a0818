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
 * @param yields false for version 3's SequenceStar
 * @param haltRewinds true for that, and for SequenceWithMemory in some versions
 */
record Stepping(
    Ordered order,
    Children children,
    Cell position,
    Cell resumed,
    boolean yields,
    boolean haltRewinds)
    implements Rule {
  static Stepping of(RuleSetup setup, Status advancesOn) {
    return of(setup, advancesOn, setup.progress(), true, false);
  }

  static Stepping withMemory(RuleSetup setup, boolean yields, boolean haltRewinds) {
    setup.habits(Habit.GATES);
    Cell position = haltRewinds ? setup.memoryUntilTreeHalts() : setup.memory();
    return of(setup, Status.SUCCESS, position, yields, haltRewinds);
  }

  private static Stepping of(
      RuleSetup setup, Status advancesOn, Cell position, boolean yields, boolean haltRewinds) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Ordered.habitOf(advancesOn));
    Children children = setup.children();
    Ordered order = Ordered.over(setup, advancesOn, false, children, 0);
    return new Stepping(order, children, position, setup.progress(), yields, haltRewinds);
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
    if (yields && move >= 0 && status != Status.SKIPPED && resumed.get(tick) != child + 1) {
      tick.wake();
      return Move.RUNNING;
    }
    return move;
  }

  @Override
  public void halted(Tick tick, int last) {
    if (haltRewinds) {
      position.set(tick, 0);
    }
  }
}
