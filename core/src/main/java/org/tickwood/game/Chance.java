package org.tickwood.game;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Dice;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Draws once at each start. With {@code probability} it runs its child to the end and gives that
 * child's status, and otherwise it fails.
 */
record Chance(DoubleInput probability, Dice dice) implements Rule {
  private static final String PORT = "probability";

  static Chance of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    Chance rule = new Chance(setup.inputDouble(PORT), setup.dice());
    setup.require(PORT);
    setup.checkLiterals(
        use -> {
          double given = use.number(PORT).orElse(0);
          if (!(given >= 0 && given <= 1)) {
            use.refuse(PORT, "must be from 0 to 1, such as 0.25 for one time in four");
          }
        });
    return rule;
  }

  @Override
  public int start(Tick tick) {
    return dice.chance(tick, probability.get(tick)) ? 0 : Move.FAILURE;
  }

  @Override
  public int resume(Tick tick, int last) {
    return 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
