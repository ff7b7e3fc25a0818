package org.tickwood.builtin;

import org.tickwood.node.Move;
import org.tickwood.wiring.Fault;

/** When a Parallel is decided. */
final class Thresholds {
  static final int UNDECIDED = 0;

  private Thresholds() {}

  /** A negative threshold counts back from the number of children: -1 is all of them. */
  static int resolve(int given, int children, String port) {
    if (given > children) {
      throw tooHigh(given, children, port);
    }
    return given < 0 ? Math.max(children + given + 1, 0) : given;
  }

  /** How far a threshold is from the nearer of its two ends, counting from 1. */
  static int margin(int given, int children) {
    long distance = Math.abs((long) given);
    return (int) Math.max(Math.min(distance, children - distance + 1), 1);
  }

  private static Fault tooHigh(int given, int children, String port) {
    return new Fault(port + " is " + given + ", but there are only " + children + " children");
  }

  static int failureLimit(int given, int children) {
    int limit = resolve(given, children, "failure_count");
    if (limit == 0) {
      throw new Fault("failure_count comes to 0, so it would fail before any child did");
    }
    return limit;
  }

  /** SUCCESS, FAILURE or UNDECIDED. */
  static int judge(
      long successes, long failures, long needed, long limit, int children, boolean failureFirst) {
    if (successes >= needed && !failureFirst) {
      return Move.SUCCESS;
    }
    // BehaviorTree.CPP tests for equality, which differs if the limit is lowered during a run.
    if (children - failures < needed || failures == limit || (failureFirst && failures > limit)) {
      return Move.FAILURE;
    }
    return successes >= needed ? Move.SUCCESS : UNDECIDED;
  }
}
