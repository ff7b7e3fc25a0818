package org.tickwood.nav2;

import org.tickwood.node.Baseline;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.version.Nav2Release;

/** The goal and the list of goals, as a controller last saw them. */
record Goals(Baseline<Object> goal, Baseline<Object> goals) {
  static Goals of(RuleSetup setup, Nav2Release release) {
    // Humble has no ports for them, and reads the two keys directly.
    String prefix = release == Nav2Release.HUMBLE ? "_" : "";
    return new Goals(
        setup.baseline(setup.input(prefix + "goal", Object.class, "{goal}")),
        setup.baseline(setup.input(prefix + "goals", Object.class, "{goals}")));
  }

  boolean haveChanged(Tick tick) {
    return goal.hasChanged(tick) || goals.hasChanged(tick);
  }

  void take(Tick tick) {
    goal.take(tick);
    goals.take(tick);
  }
}
