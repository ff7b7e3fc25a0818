package org.tickwood.runtime;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.ValueType;
import org.tickwood.script.Expression;
import org.tickwood.source.Mode;

/**
 * The operators of scripts, on stored values that the caller supplies. The prover asks it, so that
 * their meaning is written once. Each method throws the {@code Fault} that a tick would.
 */
public record Calculator(Mode mode, Map<String, Long> constants) {
  /** The value of an expression that names no key. */
  @SuppressWarnings("NullAway") // Without keys, nothing reads the context.
  public Object value(Expression expression) {
    return new ScriptCompiler(Calculator::noSlot, constants, null).compile(expression).value(null);
  }

  public boolean truth(Object value) {
    return ScriptValues.truth(value);
  }

  /** What an assignment leaves in an entry that held a value or none; null if it does not fit. */
  public @Nullable Object assigned(Object given, @Nullable Object held, ValueType type) {
    return Assignment.fit(given, held, type, constants);
  }

  private static Slot noSlot(String name) {
    throw new IllegalArgumentException("'" + name + "' is not a constant");
  }
}
