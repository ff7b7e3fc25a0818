package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Children;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/** As {@link IfThenElse}, but asks in every tick, and halts one branch before ticking the other. */
record WhileDoElse(IfThenElse choice, Children children) implements Rule {
  static WhileDoElse of(RuleSetup setup, BtcppVersion version) {
    setup.habits(Habit.REACTIVE);
    IfThenElse choice = IfThenElse.branching(setup);
    if (version.has(Quirk.WHILE_NEEDS_ELSE)) {
      setup.arity(3, 3);
    }
    return new WhileDoElse(choice, setup.children());
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    int move = choice.after(tick, child, status);
    if (move > 0 && choice.hasElse()) {
      children.reset(tick, move == 1 ? 2 : 1);
    }
    return move;
  }
}
