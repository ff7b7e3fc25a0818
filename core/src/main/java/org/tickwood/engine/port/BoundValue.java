package org.tickwood.engine.port;

import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Context;
import org.tickwood.node.View;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.RawPort;

/** An input of a built-in node that does its own conversions. */
public record BoundValue(int index, Wire wire) implements RawPort {
  @Override
  public double number(View view) {
    return InputPorts.raw(view, index, Double.NaN);
  }

  @Override
  public @Nullable Object stored(View view) {
    return index < 0 ? wire.literal() : Context.of(view).stored(index);
  }

  @Override
  public ValueType type(View view) {
    return index < 0 ? ValueType.STRING : Context.of(view).type(index);
  }
}
