package org.tickwood.builtin;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.model.Status;
import org.tickwood.node.Children;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.ValueType;
import org.tickwood.text.Numbers;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.Wiring;

/**
 * Version 3's BlackboardCheckInt and its kin. Ticks its child in each tick in which both values are
 * there and equal. Otherwise it halts the child, and gives {@code return_on_mismatch}.
 */
record BlackboardCheck(
    RawPort left, RawPort right, ValueType type, Input<Status> onMismatch, Children children)
    implements Rule {
  static BlackboardCheck of(Wiring setup, ValueType type) {
    setup.habits(Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT, Habit.GIVES_UP);
    return new BlackboardCheck(
        setup.raw("value_A", Direction.INPUT, ValueType.ANY, Role.VALUE),
        setup.raw("value_B", Direction.INPUT, ValueType.ANY, Role.VALUE),
        type,
        setup.input("return_on_mismatch", Status.class),
        setup.children());
  }

  @Override
  public int start(Tick tick) {
    Object a = read(tick, left);
    Object b = read(tick, right);
    if ((a != null && a.equals(b))
        || (a instanceof Double x && b instanceof Double y && Numbers.areClose(x, y))) {
      return 0;
    }
    children.reset(tick, 0);
    return Move.give(onMismatch.orElse(tick, Status.FAILURE));
  }

  private @Nullable Object read(Tick tick, RawPort port) {
    Object stored = port.stored(tick);
    return stored == null ? null : type.convert(stored);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
