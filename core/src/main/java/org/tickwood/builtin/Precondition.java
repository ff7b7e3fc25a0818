package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.wiring.ScriptPort;
import org.tickwood.wiring.Wiring;

/**
 * Ticks its child if the script is true, else gives {@code else}. Not tested while the child runs.
 */
record Precondition(ScriptPort test, Input<Status> otherwise) implements Rule {
  static Precondition of(Wiring setup) {
    Precondition rule =
        new Precondition(
            setup.script("if", PortModel.Role.GUARD), setup.input("else", Status.class, "FAILURE"));
    setup.habits(Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    if (setup.literalOf("else") instanceof Status status
        && (status == Status.SUCCESS || status == Status.FAILURE)) {
      setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS);
    }
    return rule;
  }

  @Override
  public int start(Tick tick) {
    Status closed = otherwise.get(tick);
    return test.truth(tick) ? 0 : Move.give(closed);
  }

  @Override
  public int resume(Tick tick, int last) {
    return last == 0 ? 0 : start(tick);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
