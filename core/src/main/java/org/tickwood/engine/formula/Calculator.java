package org.tickwood.engine.formula;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.script.Expression;
import org.tickwood.source.Mode;

/**
 * The operators of scripts, on stored values that the caller supplies. The prover asks it, so that
 * their meaning is written once. Each method throws the {@code Fault} that a tick would.
 */
public record Calculator(Mode mode, Map<String, Long> constants) {
  private static final Blackboard NO_ENTRIES =
      new Blackboard(0, 0) {
        @Override
        protected void wrote(Slot slot, @Nullable PlanNode writer) {}
      };

  /** The value of an expression that names no key. */
  public Object value(Expression expression) {
    return new ScriptCompiler(Calculator::noSlot, slot -> false, constants, null, arithmetic())
        .compile(expression)
        .value(NO_ENTRIES);
  }

  public boolean truth(Object value) {
    return ScriptValues.truth(value);
  }

  /** What an assignment leaves in an entry that held a value or none; null if it does not fit. */
  public @Nullable Object assigned(Object given, @Nullable Object held, ValueType type) {
    return Assignment.fit(given, held, type, constants, arithmetic());
  }

  /** Whether a Switch takes two numbers for equal. */
  public boolean areEqual(Number a, Number b) {
    return arithmetic().areEqual(a, b);
  }

  private Arithmetic arithmetic() {
    return new Arithmetic(mode, rounding -> {});
  }

  private static Slot noSlot(String name) {
    throw new IllegalArgumentException("'" + name + "' is not a constant");
  }
}
