package org.tickwood.wiring;

import org.jspecify.annotations.Nullable;
import org.tickwood.node.View;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;

/** An input of a built-in node that does its own conversions. */
public interface RawPort {
  Wire wire();

  /** The value if it is a plain number, else NaN. */
  double number(View view);

  @Nullable Object stored(View view);

  /** The declared type of the entry that it reads. */
  ValueType type(View view);
}
