package org.tickwood.scan;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.port.FloatInput;
import org.tickwood.engine.ticking.FloatOutput;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.Declarations;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongInput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;

/** How a port of one primitive type is declared and used. */
record PrimitivePort(
    Class<?> type,
    Class<?> boxed,
    Class<?> input,
    Class<?> output,
    BiFunction<Declarations, String, Object> declareInput,
    BiFunction<Ports, String, Object> declareOutput) {

  private static final List<PrimitivePort> ALL =
      List.of(
          new PrimitivePort(
              double.class,
              Double.class,
              DoubleInput.class,
              DoubleOutput.class,
              Declarations::inputDouble,
              Ports::outputDouble),
          new PrimitivePort(
              float.class,
              Float.class,
              FloatInput.class,
              FloatOutput.class,
              (ports, name) -> new FloatInput(ports.input(name, Float.class)),
              (ports, name) -> ports.output(name, Float.class)),
          new PrimitivePort(
              int.class,
              Integer.class,
              IntInput.class,
              IntOutput.class,
              Declarations::inputInt,
              Ports::outputInt),
          new PrimitivePort(
              long.class,
              Long.class,
              LongInput.class,
              LongOutput.class,
              Declarations::inputLong,
              Ports::outputLong),
          new PrimitivePort(
              boolean.class,
              Boolean.class,
              BooleanInput.class,
              BooleanOutput.class,
              Declarations::inputBoolean,
              Ports::outputBoolean));

  /** That of a primitive type, or of its input or output port; null for any other class. */
  static @Nullable PrimitivePort of(Class<?> type) {
    return ALL.stream()
        .filter(sort -> sort.type == type || sort.input == type || sort.output == type)
        .findAny()
        .orElse(null);
  }

  static boolean isOutput(Class<?> type) {
    return type == Output.class || ALL.stream().anyMatch(sort -> sort.output == type);
  }
}
