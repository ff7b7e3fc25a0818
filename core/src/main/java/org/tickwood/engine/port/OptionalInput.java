package org.tickwood.engine.port;

import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Context;
import org.tickwood.node.Input;
import org.tickwood.node.View;

/**
 * The port of a nullable parameter, where it reads a key. It gives null if the key has no value. A
 * value of the wrong type is still an error, since the method would take it for none.
 */
public record OptionalInput(InputPorts.OfObject<?> port) implements Input<Object> {
  /** A port whose {@code orNull} is what a nullable parameter gets. */
  public static Input<?> of(Input<?> input) {
    return input instanceof InputPorts.OfObject<?> port && port.index() >= 0
        ? new OptionalInput(port)
        : input;
  }

  /** Whether the node gives this port neither a key nor a literal. */
  public static boolean isLeftOut(Input<?> input) {
    return input instanceof InputPorts.OfObject<?> port
        && port.index() < 0
        && port.wire().literal() == null;
  }

  @Override
  public @Nullable Object orNull(View view) {
    // A box that is made here alone is one that the JIT can remove.
    double number = Context.of(view).numbers[port.index()];
    if (port.held() == Double.class && !Double.isNaN(number)) {
      return number;
    }
    if (port.held() == Float.class && !Double.isNaN(number)) {
      return (float) number;
    }
    if (port.held() == Integer.class && (int) number == number) {
      return (int) number;
    }
    Object value = port.orNull(view);
    return value != null || Context.of(view).stored(port.index()) == null ? value : get(view);
  }

  @Override
  public Object get(View view) {
    return port.get(view);
  }

  @Override
  public boolean isPresent(View view) {
    return port.isPresent(view);
  }
}
