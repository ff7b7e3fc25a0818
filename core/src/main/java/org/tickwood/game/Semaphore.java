package org.tickwood.game;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Children;
import org.tickwood.node.Move;
import org.tickwood.node.Permit;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Runs its child while it holds one of the permits of a resource that agents share, and gives that
 * child's status. If all are taken when it starts, it fails.
 */
record Semaphore(Permit permit, Children children) implements Rule {
  private static final String PORT = "permits";

  static Semaphore of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    setup.checkLiterals(
        use -> {
          if (use.number(PORT).orElse(1) < 1) {
            use.refuse(PORT, "must be 1 or more");
          }
        });
    return new Semaphore(setup.permit("resource", setup.inputInt(PORT, 1)), setup.children());
  }

  @Override
  public int start(Tick tick) {
    return permit.tryAcquire(tick) ? 0 : Move.FAILURE;
  }

  @Override
  public int resume(Tick tick, int last) {
    return 0;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status != Status.RUNNING) {
      permit.release(tick);
    }
    return Move.give(status);
  }

  @Override
  public void halted(Tick tick, int last) {
    // The child must let go of the resource before an agent on another thread can have it.
    children.reset(tick, 0);
    permit.release(tick);
  }
}
