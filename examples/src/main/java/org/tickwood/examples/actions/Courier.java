package org.tickwood.examples.actions;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.tickwood.AsAction;
import org.tickwood.examples.handover.Drive;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;

/** A robot that asks where somebody works, waits for the lift, and drives in. */
final class Courier {
  private final Function<String, CompletableFuture<Integer>> directory;
  boolean liftIsHere;

  Courier(Function<String, CompletableFuture<Integer>> directory) {
    this.directory = directory;
  }

  @AsAction(output = "floor")
  CompletableFuture<Integer> findFloor(String person) {
    return directory.apply(person);
  }

  @AsAction(habits = Habit.LONG)
  Status waitForLift() {
    return liftIsHere ? Status.SUCCESS : Status.RUNNING;
  }

  @AsAction(claims = "wheels")
  LongAction cruise(int speed) {
    return new Drive(speed);
  }
}
