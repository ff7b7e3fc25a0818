package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.wiring.UpdatePort;
import org.tickwood.wiring.Wiring;

/**
 * SkipUnlessUpdated, WaitValueUpdate and WasEntryUpdated: has an entry been written since this node
 * last looked? It does not look while its child runs, and halts keep what it saw.
 */
record Updated(UpdatePort entry, int ifUpdated, int otherwise) implements Rule {
  static Updated gate(Wiring setup, Status otherwise) {
    setup.habits(
        Habit.RESUMES,
        Habit.GATES,
        Habit.PASSES_RESULT,
        otherwise == Status.SKIPPED ? Habit.INSTANT : Habit.NEVER_SKIPS);
    return of(setup, 0, Move.give(otherwise));
  }

  static Updated leaf(Wiring setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.REMEMBERS);
    return of(setup, Move.SUCCESS, Move.FAILURE);
  }

  private static Updated of(Wiring setup, int ifUpdated, int otherwise) {
    return new Updated(setup.updates("entry"), ifUpdated, otherwise);
  }

  @Override
  public int start(Tick tick) {
    return entry.takeUpdate(tick) ? ifUpdated : otherwise;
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
