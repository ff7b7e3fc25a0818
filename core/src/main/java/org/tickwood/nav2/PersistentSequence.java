package org.tickwood.nav2;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/** A Sequence whose position is on the blackboard, so it outlasts a halt. Finishing rewinds it. */
record PersistentSequence(int count, IntInput position, IntOutput newPosition) implements Rule {
  private static final String PORT = "current_child_idx";

  static PersistentSequence of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.ADVANCES_ON_SUCCESS, Habit.GATES);
    return new PersistentSequence(
        setup.children().count(), setup.inputInt(PORT), setup.outputInt(PORT));
  }

  @Override
  public int start(Tick tick) {
    int child = position.get(tick);
    if (child < 0) {
      throw new IllegalStateException(PORT + " is " + child);
    }
    return child < count ? child : rewind(tick, Move.SUCCESS);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.RUNNING) {
      return Move.RUNNING;
    }
    if (status == Status.FAILURE) {
      return rewind(tick, Move.FAILURE);
    }
    newPosition.set(tick, child + 1);
    return child + 1 < count ? child + 1 : rewind(tick, Move.SUCCESS);
  }

  private int rewind(Tick tick, int result) {
    newPosition.set(tick, 0);
    return result;
  }
}
