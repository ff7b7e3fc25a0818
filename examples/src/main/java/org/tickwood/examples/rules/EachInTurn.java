package org.tickwood.examples.rules;

import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/** Runs each child to its end, whatever the others give, and then succeeds. */
public record EachInTurn(int count) implements Rule {
  public static EachInTurn of(RuleSetup setup) {
    return new EachInTurn(setup.children().count());
  }

  // Without this, every tick would start again from the first child.
  @Override
  public int resume(Tick tick, int last) {
    return last;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.RUNNING) {
      return Move.RUNNING;
    }
    return child + 1 < count ? child + 1 : Move.SUCCESS;
  }
}
