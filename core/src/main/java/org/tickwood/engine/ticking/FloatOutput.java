package org.tickwood.engine.ticking;

import org.tickwood.node.Tick;

/** The port for the {@code float} that a method returns. Writing it allocates nothing. */
public interface FloatOutput {
  void set(Tick tick, float value);
}
