package org.tickwood.builtin;

import org.tickwood.model.Habit;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.Condition;
import org.tickwood.plan.ValueType;
import org.tickwood.wiring.KeyPort;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.ScriptPort;
import org.tickwood.wiring.Wiring;

/** The leaves that work on the blackboard. */
final class Leaves {
  private Leaves() {}

  static Action always(Wiring setup, Status status) {
    setup.habits(status == Status.SUCCESS ? Habit.NEVER_FAILS : Habit.NEVER_SUCCEEDS);
    return tick -> status;
  }

  static Action script(Wiring setup) {
    setup.habits(Habit.NEVER_FAILS);
    ScriptPort code = setup.script("code", Role.SCRIPT);
    return tick -> {
      code.run(tick);
      return Status.SUCCESS;
    };
  }

  static Condition scriptCondition(Wiring setup) {
    return setup.script("code", Role.GUARD)::truth;
  }

  static Action setBlackboard(Wiring setup) {
    RawPort value = setup.raw("value", Direction.INPUT, ValueType.ANY, Role.REQUIRED);
    KeyPort target = setup.key("output_key", Role.WRITTEN_KEY, ValueType.ANY);
    return tick -> Status.of(target.assign(tick, value));
  }

  static Action unsetBlackboard(Wiring setup) {
    setup.habits(Habit.NEVER_FAILS);
    KeyPort target = setup.key("key", Role.REMOVED_KEY, ValueType.STRING);
    return tick -> {
      target.remove(tick);
      return Status.SUCCESS;
    };
  }
}
