package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.Children;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * All children but the last form a Sequence. If that fails, the last child runs, and the result is
 * FAILURE whatever it gives. With {@code catch_on_halt}, a halt of the Sequence ticks it once.
 */
record TryCatch(Ordered attempt, Children children, BooleanInput catchOnHalt) implements Rule {
  static TryCatch of(RuleSetup setup) {
    setup.arity(2, Integer.MAX_VALUE);
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES);
    Children children = setup.children();
    return new TryCatch(
        Ordered.over(setup, Status.SUCCESS, false, children, 1),
        children,
        setup.inputBoolean("catch_on_halt", false));
  }

  private int handler() {
    return attempt.count();
  }

  @Override
  public int resume(Tick tick, int last) {
    return last;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (child == handler()) {
      return status == Status.RUNNING ? Move.RUNNING : Move.FAILURE;
    }
    return status == Status.FAILURE ? handler() : attempt.after(tick, child, status);
  }

  @Override
  public void halted(Tick tick, int last) {
    if (last != handler() && catchOnHalt.orElse(tick, false)) {
      children.reset(tick, last);
      children.tickWhileHalting(tick, handler());
    }
  }

  @Override
  public boolean ignoresTick() {
    return attempt.ignoresTick();
  }
}
