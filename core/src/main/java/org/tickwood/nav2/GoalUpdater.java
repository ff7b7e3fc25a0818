package org.tickwood.nav2;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Output;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.version.Nav2Release;

/**
 * Before each tick of its child, writes the goal that was last received, or else its input, to its
 * output. From Kilted on it does the same for a list of goals.
 */
record GoalUpdater(Relay goal, @Nullable Relay goals) implements Rule {
  record Relay(Input<Object> given, Input<Object> received, Output<Object> output) {
    static Relay of(RuleSetup setup, String name) {
      return new Relay(
          setup.input("input_" + name, Object.class),
          setup.input("_" + name + "_update", Object.class, "{@nav2_" + name + "_update}"),
          setup.output("output_" + name, Object.class));
    }

    void pass(Tick tick) {
      Object update = received.orNull(tick);
      Object latest = update != null ? update : given.orNull(tick);
      if (latest != null) {
        output.set(tick, latest);
      }
    }
  }

  static GoalUpdater of(RuleSetup setup, Nav2Release release) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.PASSES_RESULT);
    return new GoalUpdater(
        Relay.of(setup, "goal"),
        release.isBefore(Nav2Release.KILTED) ? null : Relay.of(setup, "goals"));
  }

  @Override
  public int start(Tick tick) {
    goal.pass(tick);
    if (goals != null) {
      goals.pass(tick);
    }
    return 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
