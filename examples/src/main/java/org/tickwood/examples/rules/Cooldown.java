package org.tickwood.examples.rules;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/** After its child succeeds, fails for {@code seconds} without ticking it. */
public record Cooldown(DoubleInput seconds, Cell readyAt, Cell used) implements Rule {
  public static Cooldown of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    return new Cooldown(setup.inputDouble("seconds", 1), setup.memory(), setup.memory());
  }

  @Override
  public int start(Tick tick) {
    return used.get(tick) != 0 && tick.nanoTime() < readyAt.get(tick) ? Move.FAILURE : 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS) {
      used.set(tick, 1);
      readyAt.set(tick, tick.nanoTime() + (long) (seconds.get(tick) * 1e9));
    }
    return Move.give(status);
  }
}
