package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.wiring.ScriptPort;
import org.tickwood.wiring.Wiring;

/**
 * Ticks its child if the script is true, else gives {@code else}. Only older versions test it while
 * the child runs.
 */
record Precondition(ScriptPort test, Input<Status> otherwise, boolean retests) implements Rule {
  static Precondition of(Wiring setup, BtcppVersion version) {
    Precondition rule =
        new Precondition(
            setup.script("if", PortModel.Role.GUARD),
            setup.input("else", Status.class, "FAILURE"),
            version.has(Quirk.PRECONDITION_RETESTS));
    setup.habits(rule.retests ? Habit.GIVES_UP : Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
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
    return last == 0 && !retests ? 0 : start(tick);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
