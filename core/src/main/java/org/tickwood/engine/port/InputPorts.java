package org.tickwood.engine.port;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.ticking.Context;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.InputPort;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongInput;
import org.tickwood.node.View;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.Fault;

/** The input ports. Each reads its slot, or its literal if its index is negative. */
public final class InputPorts {

  /** The bits of {@code Double.NaN}. Comparing them is quicker than asking whether it is one. */
  private static final long NO_NUMBER = 0x7ff8000000000000L;

  private InputPorts() {}

  /** A port that may read an entry. */
  public interface Keyed extends InputPort {
    int index();

    @Nullable Key key();
  }

  /** What most ports share: the slow path, with every conversion. */
  public interface Converting extends Keyed {
    Wire wire();

    ValueType type();

    @Override
    default @Nullable Key key() {
      return wire().key();
    }

    @Override
    default boolean isPresent(View view) {
      return converted(view) != null;
    }

    default @Nullable Object converted(View view) {
      Object stored = index() < 0 ? wire().literal() : Context.of(view).stored(index());
      if (stored instanceof Double real && type().form() == ValueType.Form.BOOL) {
        return real != 0 ? 1L : 0L;
      }
      return stored == null ? null : type().convert(stored);
    }

    default Number number(View view) {
      Object converted = converted(view);
      if (converted == null) {
        throw missing(view);
      }
      return (Number) converted;
    }

    default Fault missing(View view) {
      String port = "the port '" + wire().port().name() + "'";
      if (index() < 0) {
        return new Fault(
            port
                + (wire().literal() == null
                    ? " is not given"
                    : " is " + type() + " and cannot read " + wire().literal()));
      }
      Object stored = Context.of(view).stored(index());
      String source = port + " reads the key '" + wire().key() + "', ";
      return new Fault(
          source
              + (stored == null
                  ? "which has no value"
                  : "whose value '" + stored + "' is not a valid " + type()));
    }
  }

  /** NaN where there is no literal, which sends a read down the slow path. */
  public static double literal(Wire wire) {
    return wire.literal() instanceof Number number
            && ValueType.DOUBLE.convert(number) instanceof Double real
        ? real
        : Double.NaN;
  }

  static double raw(View view, int index, double literal) {
    return index < 0 ? literal : Context.of(view).numbers[index];
  }

  /** A literal with a record of its own. Those of the two commonest are small to inline. */
  public sealed interface Fixed extends InputPort {
    @Override
    default boolean isPresent(View view) {
      return true;
    }
  }

  public record FixedDouble(double value) implements Fixed, DoubleInput {
    @Override
    public double get(View view) {
      return value;
    }
  }

  public record FixedInt(int value) implements Fixed, IntInput {
    @Override
    public int get(View view) {
      return value;
    }
  }

  /** A literal whose objects can change, so that no two reads may share one. */
  public record Fresh<T>(String text, ValueType type) implements Fixed, Input<T> {
    @Override
    @SuppressWarnings("unchecked") // The type was looked up from T's class.
    public T get(View view) {
      Object parsed = type.parse(text);
      if (parsed == null) {
        throw new Fault("the converter of " + type + " no longer accepts '" + text + "'");
      }
      return (T) parsed;
    }

    @Override
    public T orNull(View view) {
      return get(view);
    }
  }

  public record OfDouble(int index, double literal, Wire wire) implements Converting, DoubleInput {
    @Override
    public double get(View view) {
      double value = raw(view, index, literal);
      return Double.doubleToRawLongBits(value) == NO_NUMBER ? slowly(view) : value;
    }

    private double slowly(View view) {
      return number(view).doubleValue();
    }

    @Override
    public boolean isPresent(View view) {
      return !Double.isNaN(raw(view, index, literal)) || converted(view) != null;
    }

    @Override
    public ValueType type() {
      return ValueType.DOUBLE;
    }
  }

  /** Reads an entry that always holds a double, and so needs no test. */
  public record LastingDouble(int index, Key key) implements Keyed, DoubleInput {
    @Override
    public double get(View view) {
      return Context.of(view).numbers[index];
    }

    @Override
    public boolean isPresent(View view) {
      return true;
    }
  }

  public record OfInt(int index, double literal, Wire wire) implements Converting, IntInput {
    @Override
    public int get(View view) {
      double value = raw(view, index, literal);
      int whole = (int) value;
      return whole == value ? whole : slowly(view);
    }

    private int slowly(View view) {
      return number(view).intValue();
    }

    @Override
    public boolean isPresent(View view) {
      double value = raw(view, index, literal);
      return (int) value == value || converted(view) != null;
    }

    @Override
    public ValueType type() {
      return ValueType.INT;
    }
  }

  public record OfLong(int index, double literal, Wire wire, ValueType type)
      implements Converting, LongInput {
    @Override
    public long get(View view) {
      double value = raw(view, index, literal);
      return fits(value) ? (long) value : number(view).longValue();
    }

    @Override
    public boolean isPresent(View view) {
      return fits(raw(view, index, literal)) || converted(view) != null;
    }

    private boolean fits(double value) {
      return value == Math.rint(value) && Math.abs(value) < 0x1p63 && type.holds((long) value);
    }
  }

  public record OfBoolean(int index, double literal, Wire wire)
      implements Converting, BooleanInput {
    @Override
    public boolean get(View view) {
      double value = raw(view, index, literal);
      return value == 1 || (value != 0 && number(view).longValue() != 0);
    }

    @Override
    public ValueType type() {
      return ValueType.BOOL;
    }
  }

  /**
   * Reads any other type.
   *
   * @param held the class of values that need no conversion
   * @param check if not null, it sees each value of a subclass, and may refuse it
   */
  public record OfObject<T>(
      int index,
      @Nullable T literal,
      Wire wire,
      ValueType type,
      Class<?> held,
      @Nullable Consumer<Object> check)
      implements Converting, Input<T> {
    @SuppressWarnings("unchecked") // The type was looked up from T's class.
    public static <T> OfObject<T> of(
        int index, Wire wire, ValueType type, @Nullable Consumer<Object> check) {
      Object converted = wire.literal() == null ? null : type.convert(wire.literal());
      T literal = converted == null ? null : (T) type.toJava(converted);
      return new OfObject<>(index, literal, wire, type, type.javaType(), check);
    }

    @Override
    public T get(View view) {
      T value = orNull(view);
      if (value == null) {
        throw missing(view);
      }
      return value;
    }

    @Override
    @SuppressWarnings("unchecked")
    public @Nullable T orNull(View view) {
      Object value = index < 0 ? literal : entry(Context.of(view));
      if (check != null && value != null && value.getClass() != held) {
        check.accept(value);
      }
      return (T) value;
    }

    private @Nullable Object entry(Context context) {
      Object object = context.objects[index];
      return context.sort(index) == Blackboard.OBJECT && held.isInstance(object)
          ? object
          : slowly(context);
    }

    private @Nullable Object slowly(Context context) {
      Object converted = converted(context);
      ValueType shown = held == Object.class ? context.type(index) : type;
      return converted == null ? null : shown.toJava(converted);
    }

    @Override
    public boolean isPresent(View view) {
      return orNull(view) != null;
    }
  }
}
