package org.tickwood.examples.game;

import org.tickwood.Agent;
import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;

/** One agent's own object, and the leaves that work on it. */
final class Guard {
  double position;
  int health = 100;
  int strikes;

  Guard(double position) {
    this.position = position;
  }

  static Nodes nodes() {
    return new Nodes().scan(Guard.class).longAction("Rest", ports -> new Rest());
  }

  @AsCondition
  static boolean isHurt(@Agent Guard guard, int below) {
    return guard.health < below;
  }

  @AsCondition
  static boolean isNear(@Agent Guard guard, double target, double within) {
    return Math.abs(target - guard.position) <= within;
  }

  @AsAction
  static void strike(@Agent Guard guard) {
    guard.strikes++;
    guard.health -= 9;
  }

  @AsAction
  static void stepTowards(@Agent Guard guard, double target, double speed) {
    guard.position += Math.signum(target - guard.position) * speed;
  }

  private static final class Rest implements LongAction {
    @Override
    public Status start(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      tick.agent(Guard.class).health += 5;
      return Status.RUNNING;
    }
  }
}
