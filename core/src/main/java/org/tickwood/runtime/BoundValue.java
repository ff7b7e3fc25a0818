package org.tickwood.runtime;

import org.jspecify.annotations.Nullable;
import org.tickwood.node.View;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.RawPort;

/** An input of a built-in node that does its own conversions. */
record BoundValue(int index, Wire wire) implements RawPort {
  @Override
  public double number(View view) {
    return Inlets.raw(view, index, Double.NaN);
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
