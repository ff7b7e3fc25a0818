package org.tickwood.runtime;

import org.jspecify.annotations.Nullable;
import org.tickwood.node.View;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;

/** An input of a built-in node that does its own conversions. */
public record RawPort(int index, Wire wire) {
  /** The value if it is a plain number, else NaN. */
  public double number(View view) {
    return Inlets.raw(view, index, Double.NaN);
  }

  public @Nullable Object stored(View view) {
    return index < 0 ? wire.literal() : Context.of(view).stored(index);
  }

  /** The declared type of the entry that it reads. */
  public ValueType type(View view) {
    return index < 0 ? ValueType.STRING : Context.of(view).type(index);
  }
}
