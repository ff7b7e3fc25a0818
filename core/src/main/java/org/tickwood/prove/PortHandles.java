package org.tickwood.prove;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.PortModel;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.InputPort;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongInput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.Fault;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.Wiring;

/** The ports that a rule gets in a search. */
abstract class PortHandles implements Wiring {
  final Stepper stepper;
  final Part part;
  private final PortValues values;

  PortHandles(Stepper stepper, Part part) {
    this.stepper = stepper;
    this.part = part;
    this.values = new PortValues(stepper, part);
  }

  /** A stand-in may ask for a port that its model lacks, and then gets the default. */
  private Wire wire(String name, ValueType type, @Nullable Object byDefault) {
    Wire wire = part.node.wire(name);
    boolean isWired =
        wire != null && (wire.key() != null || wire.literal() != null || byDefault == null);
    if (wire != null && isWired) {
      return wire;
    }
    Object literal = byDefault == null ? null : type.parse(byDefault.toString());
    return new Wire(
        PortModel.of(name, PortModel.Direction.INPUT, ""), type, null, null, literal, null, null);
  }

  /** The part of every typed input that does not depend on its type. */
  private class Reader implements InputPort {
    private final Wire wire;
    private final ValueType type;
    private final @Nullable Object literal;

    Reader(String name, ValueType type, @Nullable Object byDefault) {
      this.wire = wire(name, type, byDefault);
      this.type = type;
      this.literal = wire.key() == null ? values.converted(wire, type, false) : null;
    }

    @Nullable Object optional() {
      return wire.key() == null ? literal : values.converted(wire, type, false);
    }

    Object required() {
      Object value = wire.key() == null ? literal : values.converted(wire, type, true);
      if (value == null) {
        throw new Fault("the port '" + wire.port().name() + "' has no value");
      }
      return value;
    }

    @Override
    public boolean isPresent(View view) {
      return optional() != null;
    }
  }

  private final class OfDouble extends Reader implements DoubleInput {
    OfDouble(String name, @Nullable Object byDefault) {
      super(name, ValueType.DOUBLE, byDefault);
    }

    @Override
    public double get(View view) {
      return (Double) required();
    }
  }

  private final class OfInt extends Reader implements IntInput {
    OfInt(String name, @Nullable Object byDefault) {
      super(name, ValueType.INT, byDefault);
    }

    @Override
    public int get(View view) {
      return (Integer) required();
    }
  }

  private final class OfLong extends Reader implements LongInput {
    OfLong(String name, ValueType type, @Nullable Object byDefault) {
      super(name, type, byDefault);
    }

    @Override
    public long get(View view) {
      return (Long) required();
    }
  }

  private final class OfBoolean extends Reader implements BooleanInput {
    OfBoolean(String name, @Nullable Object byDefault) {
      super(name, ValueType.BOOL, byDefault);
    }

    @Override
    public boolean get(View view) {
      return (Boolean) required();
    }
  }

  private final class OfObject<T> extends Reader implements Input<T> {
    OfObject(String name, Class<T> type, @Nullable String byDefault) {
      super(name, stepper.prover.plan.vocabulary().types().of(type), byDefault);
    }

    @Override
    @SuppressWarnings("unchecked") // The type was looked up from T's class.
    public T get(View view) {
      return (T) required();
    }

    @Override
    @SuppressWarnings("unchecked")
    public @Nullable T orNull(View view) {
      return (T) optional();
    }
  }

  /** The key that one of these inputs reads, if any. */
  static @Nullable Key keyOf(InputPort input) {
    return input instanceof PortHandles.Reader reader ? reader.wire.key() : null;
  }

  /** No lambda, since the verifier knows a handle by its class. */
  private final class Writer<T>
      implements Output<T>, DoubleOutput, IntOutput, LongOutput, BooleanOutput {
    private final String name;

    Writer(String name) {
      this.name = name;
    }

    @Override
    public void set(Tick tick, T value) {
      values.write(name, value);
    }

    @Override
    public void set(Tick tick, double value) {
      values.write(name, value);
    }

    @Override
    public void set(Tick tick, int value) {
      values.write(name, value);
    }

    @Override
    public void set(Tick tick, long value) {
      values.write(name, value);
    }

    @Override
    public void set(Tick tick, boolean value) {
      values.write(name, value);
    }
  }

  @Override
  public DoubleInput inputDouble(String name) {
    return new OfDouble(name, null);
  }

  @Override
  public DoubleInput inputDouble(String name, double byDefault) {
    return new OfDouble(name, byDefault);
  }

  @Override
  public List<DoubleInput> inputDoublePerChild(String name) {
    return IntStream.rangeClosed(1, part.node.children().size())
        .mapToObj(child -> inputDouble(name + "_" + child))
        .collect(Collectors.toUnmodifiableList());
  }

  /** The plan has wired the defaults. */
  @Override
  public List<DoubleInput> inputDoublePerChild(String name, double byDefault) {
    return inputDoublePerChild(name);
  }

  @Override
  public DoubleOutput outputDouble(String name) {
    return new Writer<>(name);
  }

  @Override
  public IntInput inputInt(String name) {
    return new OfInt(name, null);
  }

  @Override
  public IntInput inputInt(String name, int byDefault) {
    return new OfInt(name, byDefault);
  }

  @Override
  public IntOutput outputInt(String name) {
    return new Writer<>(name);
  }

  @Override
  public LongInput inputLong(String name) {
    return new OfLong(name, ValueType.LONG, null);
  }

  @Override
  public LongInput inputLong(String name, long byDefault) {
    return new OfLong(name, ValueType.LONG, byDefault);
  }

  @Override
  public LongOutput outputLong(String name) {
    return new Writer<>(name);
  }

  @Override
  public BooleanInput inputBoolean(String name) {
    return new OfBoolean(name, null);
  }

  @Override
  public BooleanInput inputBoolean(String name, boolean byDefault) {
    return new OfBoolean(name, byDefault);
  }

  @Override
  public BooleanOutput outputBoolean(String name) {
    return new Writer<>(name);
  }

  @Override
  public IntInput requiredInt(String name) {
    return new OfInt(name, null);
  }

  @Override
  public LongInput duration(String name, @Nullable String byDefault) {
    return new OfLong(name, ValueType.UNSIGNED, byDefault);
  }

  @Override
  public <T> Input<T> input(String name, Class<T> type) {
    return new OfObject<>(name, type, null);
  }

  @Override
  public <T> Input<T> input(String name, Class<T> type, String byDefault) {
    return new OfObject<>(name, type, byDefault);
  }

  @Override
  public <T> Output<T> output(String name, Class<T> type) {
    return new Writer<>(name);
  }

  @Override
  public <T> Output<T> output(String name, Class<T> type, String byDefault) {
    return output(name, type);
  }

  @Override
  public @Nullable Object literalOf(String name) {
    Wire wire = part.node.wire(name);
    return wire == null || wire.literal() == null ? null : wire.type().toJava(wire.literal());
  }

  @Override
  public Map<String, Long> constants() {
    return stepper.prover.plan.vocabulary().constants();
  }

  @Override
  public RawPort raw(
      String name, PortModel.Direction direction, ValueType type, PortModel.Role role) {
    return new Raw(wire(name, type, null), role == PortModel.Role.LIST);
  }

  /** The value that a built-in rule has found at a raw port, with nothing lost. */
  @Nullable Object valueAt(RawPort port) {
    Key key = port.wire().key();
    return key == null ? port.wire().literal() : stepper.entries().read(part, key, true);
  }

  private final class Raw implements RawPort {
    private final Wire wire;
    private final boolean isList;

    Raw(Wire wire, boolean isList) {
      this.wire = wire;
      this.isList = isList;
    }

    @Override
    public Wire wire() {
      return wire;
    }

    @Override
    public double number(View view) {
      return wire.key() != null && stored(view) instanceof Number number
          ? number.doubleValue()
          : Double.NaN;
    }

    @Override
    public @Nullable Object stored(View view) {
      Key key = wire.key();
      if (isList && key != null) {
        return anyList(key);
      }
      Object value = values.read(wire, false);
      return value == null ? null : Region.sampleOf(value);
    }

    /** A list that may end at any item. A scenario gives it as text with one item. */
    private Object anyList(Key key) {
      if (key.initialValue() instanceof String text
          && !KeyUses.isInRoot(key)
          && !stepper.prover.keyUses().isWritten(key)) {
        return text;
      }
      if (stepper.detail.samplesOnly) {
        stepper.trace(trace -> trace.hostSets(key, "1", false));
        return "1";
      }
      stepper.guessed(Set.of());
      part.readsSamples = true;
      return new ArrayDeque<>(stepper.choose(2) == 0 ? List.of() : List.of("1"));
    }

    @Override
    public ValueType type(View view) {
      Key key = wire.key();
      return key == null ? ValueType.STRING : key.type();
    }
  }
}
