package org.tickwood.examples.rules;

import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;

/** After its child succeeds, fails for {@code seconds} without ticking it. */
public record Cooldown(DoubleInput seconds, Timer rest, Cell used) implements Rule {
  public static Cooldown of(RuleSetup setup) {
    return new Cooldown(setup.inputDouble("seconds", 1), setup.lastingDeadline(), setup.memory());
  }

  @Override
  public int start(Tick tick) {
    return used.get(tick) != 0 && !rest.hasExpired(tick) ? Move.FAILURE : 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS) {
      used.set(tick, 1);
      rest.start(tick, (long) (seconds.get(tick) * 1e9));
    }
    return Move.give(status);
  }
}
