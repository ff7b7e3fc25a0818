package org.tickwood.prove;

import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Key;

/**
 * What a search looks for. A goal says when the top of the slice is ticked, hears what the parts
 * do, and calls {@link Stepper#reach} on a run that it wants. Its memory is in two cells of the
 * state, since a search is in many runs at once.
 */
abstract class Goal {
  /** What can be done to the top of a slice. */
  enum Order {
    TICK,
    HALT,
    END_TICK
  }

  static final int FIRST_CELL = 1;
  static final int SECOND_CELL = 2;
  private static final int HAS_ACTED = 3;

  /** By default the top is the root, which is ticked once in each tick. */
  Order next(Stepper stepper) {
    boolean hasActed = stepper.state.get(HAS_ACTED) != 0;
    stepper.state.set(HAS_ACTED, hasActed ? 0 : 1);
    return hasActed
        ? Order.END_TICK
        : haltsTop() && stepper.choose(2) == 1 ? Order.HALT : Order.TICK;
  }

  /** Whether the top has a parent that may do anything. Each call of it then counts as a tick. */
  boolean haltsTop() {
    return false;
  }

  /** Whether a run through a stand-in rule counts, although no code confirms it. */
  boolean trustsHabits() {
    return false;
  }

  /** Whether the fewest steps within a tick matter more than finding a run soon. */
  boolean wantsFewestSteps() {
    return false;
  }

  /**
   * Whether it wants an endless run, all of whose states from some point on are {@link #pending}.
   */
  boolean wantsEndlessRun() {
    return false;
  }

  boolean pending(Stepper stepper) {
    return false;
  }

  /** A part is ticked, and no pre-condition or cache has answered for it. */
  void ticked(Stepper stepper, Part part, boolean wasRunning) {}

  /** A part's rule has made a move. */
  void moved(Stepper stepper, Part part, Turn turn, int move) {}

  /** A part has given its parent a status. */
  void returned(Stepper stepper, Part part, int outcome, boolean wasTicked) {}

  void halted(Stepper stepper, Part part) {}

  void tickedWhileHalting() {}

  /** A rule has asked for the next tick to come at once. */
  void woke() {}

  /** A rule has been set up with a baseline. */
  void keptBaseline() {}

  /** A rule has been set up with a permit. */
  void tookPermit() {}

  /** A rule has drawn at random, or has asked for a permit. */
  void drew() {}

  /** A script or a built-in node reads a key that must have a value. */
  void needs(Stepper stepper, Part reader, Key key) {}

  /** Null stands for any key. */
  void wrote(Stepper stepper, Part writer, @Nullable Key key) {}

  void tickEnded(Stepper stepper) {}
}
