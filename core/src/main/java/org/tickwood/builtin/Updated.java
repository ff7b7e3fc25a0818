package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.ValueType;
import org.tickwood.runtime.KeyPort;
import org.tickwood.runtime.Wiring;

/**
 * SkipUnlessUpdated, WaitValueUpdate and WasEntryUpdated: has an entry been written since this node
 * last looked? It does not look while its child runs, and halts keep what it saw.
 */
record Updated(KeyPort entry, Cell seen, int ifUpdated, int otherwise) implements Rule {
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
    return new Updated(
        setup.key("entry", PortModel.Role.WATCHED_KEY, ValueType.ANY),
        setup.memory(),
        ifUpdated,
        otherwise);
  }

  @Override
  public int start(Tick tick) {
    long writes = entry.writeCount(tick);
    if (writes == KeyPort.NO_ENTRY || writes == seen.get(tick)) {
      return otherwise;
    }
    seen.set(tick, writes);
    return ifUpdated;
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
