package org.tickwood.engine.port;

import org.tickwood.node.Input;
import org.tickwood.node.View;

/** The port of a {@code float} parameter. It reads a number without boxing it. */
public record FloatInput(int index, Input<Float> boxed) {
  public FloatInput(Input<Float> boxed) {
    this(boxed instanceof InputPorts.Keyed keyed ? keyed.index() : -1, boxed);
  }

  public float get(View view) {
    double number = InputPorts.raw(view, index, Double.NaN);
    return Double.isNaN(number) ? boxed.get(view) : (float) number;
  }
}
