package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * The decorators that only translate their child's status, and SubTree, which does not even that.
 */
record Mapping(Status onSuccess, Status onFailure, Status onSkipped) implements Rule {
  static Mapping of(RuleSetup setup, Status onSuccess, Status onFailure, Habit effect) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, effect);
    if (onSuccess == onFailure) {
      setup.habits(onSuccess == Status.SUCCESS ? Habit.NEVER_FAILS : Habit.NEVER_SUCCEEDS);
    }
    return new Mapping(onSuccess, onFailure, Status.SKIPPED);
  }

  static Mapping unchanged(RuleSetup setup) {
    return of(setup, Status.SUCCESS, Status.FAILURE, Habit.PASSES_RESULT);
  }

  static Mapping untilFailure(RuleSetup setup) {
    setup.habits(
        Habit.NEVER_SKIPS, Habit.RESUMES, Habit.REPEATS, Habit.MASKS_SUCCESS, Habit.NEVER_SUCCEEDS);
    return new Mapping(Status.RUNNING, Status.FAILURE, Status.RUNNING);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(
        switch (status) {
          case SUCCESS -> onSuccess;
          case FAILURE -> onFailure;
          case SKIPPED -> onSkipped;
          case RUNNING -> status;
        });
  }

  @Override
  public boolean ignoresTick() {
    return true;
  }
}
