package org.tickwood.engine.ticking;

import static org.tickwood.engine.blackboard.Blackboard.INTEGER;
import static org.tickwood.engine.blackboard.Blackboard.OBJECT;
import static org.tickwood.engine.blackboard.Blackboard.OF_BOOL;
import static org.tickwood.engine.blackboard.Blackboard.OF_INT;
import static org.tickwood.engine.blackboard.Blackboard.OF_LONG;
import static org.tickwood.engine.blackboard.Blackboard.OF_OTHER;
import static org.tickwood.engine.blackboard.Blackboard.OF_REAL;
import static org.tickwood.engine.blackboard.Blackboard.REAL;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.formula.ScriptValues;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueType.Form;
import org.tickwood.text.Numbers;
import org.tickwood.wiring.Fault;

/**
 * Writes one entry, for an output port or for the host.
 *
 * @param type the port's type; ANY takes each value's own
 * @param remapped as in BehaviorTree.CPP, a write through a remap does not fix an entry's type
 */
public record OutputPort(Slot slot, ValueType type, boolean remapped, @Nullable PlanNode writer)
    implements DoubleOutput, FloatOutput, IntOutput, LongOutput, BooleanOutput, Output<Object> {

  /** The index for {@link Blackboard#overwriteReal}, which must not pass over a history. */
  public int quickIndex() {
    return slot.history() == Slot.UNTRACKED ? slot.index() : Slot.NONE;
  }

  /** An output that the tree does not connect. */
  public record Unwired()
      implements DoubleOutput, FloatOutput, IntOutput, LongOutput, BooleanOutput, Output<Object> {
    @Override
    public void set(Tick tick, double value) {}

    @Override
    public void set(Tick tick, float value) {}

    @Override
    public void set(Tick tick, int value) {}

    @Override
    public void set(Tick tick, long value) {}

    @Override
    public void set(Tick tick, boolean value) {}

    @Override
    public void set(Tick tick, Object value) {}
  }

  @Override
  public void set(Tick tick, double value) {
    if (!overwrite((Context) tick, REAL, OF_REAL, value)) {
      write((Context) tick, value, ValueType.DOUBLE);
    }
  }

  @Override
  public void set(Tick tick, float value) {
    if (!overwrite((Context) tick, REAL, OF_REAL, value)) {
      setObject((Context) tick, value);
    }
  }

  @Override
  public void set(Tick tick, int value) {
    if (!overwrite((Context) tick, INTEGER, OF_INT, value)) {
      write((Context) tick, (long) value, ValueType.INT);
    }
  }

  @Override
  public void set(Tick tick, long value) {
    if (Numbers.isLarge(value) || !overwrite((Context) tick, INTEGER, OF_LONG, (double) value)) {
      write((Context) tick, value, ValueType.LONG);
    }
  }

  @Override
  public void set(Tick tick, boolean value) {
    if (!overwrite((Context) tick, INTEGER, OF_BOOL, value ? 1 : 0)) {
      write((Context) tick, value ? 1L : 0L, ValueType.BOOL);
    }
  }

  @Override
  public void set(Tick tick, Object value) {
    Context context = (Context) tick;
    Objects.requireNonNull(value, "an entry cannot hold null");
    if (!overwriteObject(context, value) && !overwriteUnboxed(context, value)) {
      setObject(context, value);
    }
  }

  /** An object fits where one of its class is held, but text may have to be converted. */
  private boolean overwriteObject(Context context, Object value) {
    int index = slot.index();
    Object held = context.objects[index];
    if (context.tags[index] != (OBJECT | OF_OTHER)
        || held == null
        || held.getClass() != value.getClass()
        || (value instanceof String && context.type(index).form() != Form.TEXT)) {
      return false;
    }
    context.storeObject(slot, value);
    return true;
  }

  private boolean overwriteUnboxed(Context context, Object value) {
    if (value instanceof Double || value instanceof Float) {
      return overwrite(context, REAL, OF_REAL, ((Number) value).doubleValue());
    }
    if (value instanceof Integer integer) {
      return overwrite(context, INTEGER, OF_INT, integer);
    }
    return value instanceof Boolean truth && overwrite(context, INTEGER, OF_BOOL, truth ? 1 : 0);
  }

  private void setObject(Context context, Object value) {
    boolean typed = type.form() != Form.ANY && type.form() != Form.OPAQUE;
    write(
        context, ValueType.toStored(value), typed ? type : context.machine.types().ofValue(value));
  }

  private boolean overwrite(Context context, int sort, int code, double value) {
    int tag = context.tags[slot.index()];
    if (tag != (sort | code) && !(remapped && tag == sort)) {
      return overwriteWatched(context, sort | code, value);
    }
    context.storeNumber(slot, value);
    return true;
  }

  private boolean overwriteWatched(Context context, int tag, double value) {
    if (context.tags[slot.index()] != (tag | Blackboard.WATCHED)) {
      return false;
    }
    context.storeWatchedNumber(slot, value, writer);
    return true;
  }

  /** The rule for every write by a port or the host. */
  void write(Context context, Object stored, ValueType own) {
    int index = slot.index();
    ValueType declared = context.type(index);
    if (context.sort(index) == Blackboard.ABSENT) {
      context.store(slot, own.form() == Form.TEXT ? ValueType.ANY : own, stored, writer);
    } else if (remapped && declared.form() == Form.ANY) {
      context.store(slot, declared, stored, writer);
    } else if (declared.form() == Form.ANY || declared.form() == Form.OPAQUE) {
      context.store(slot, declared.form() == Form.ANY ? own : declared, stored, writer);
    } else {
      Object fitted = fit(stored, own, declared, slot.key());
      context.store(
          slot,
          declared,
          context.machine.isCompat() && !remapped ? keepingSort(context, fitted) : fitted,
          writer);
    }
  }

  /**
   * A script may have stored an integer in an entry that is declared double. BehaviorTree.CPP then
   * holds later writes to that, and fails on 2.5. Only compat mode does the same.
   */
  private Object keepingSort(Context context, Object value) {
    if (!(context.stored(slot.index()) instanceof Number held) || !ScriptValues.isNumber(held)) {
      return value;
    }
    Object kept =
        value instanceof String
            ? null
            : (held instanceof Long ? ValueType.LONG : ValueType.DOUBLE).convert(value);
    if (kept == null) {
      throw new Fault(
          "a script stored "
              + held
              + " in the key '"
              + slot.key()
              + "', so BehaviorTree.CPP cannot write '"
              + value
              + "' to it");
    }
    return kept;
  }

  /** A value as an entry of a declared type can hold it. */
  public static Object fit(Object stored, ValueType own, ValueType declared, Key key) {
    boolean mismatch =
        declared.form() == Form.TEXT
            ? !(stored instanceof String)
            : own.form() == Form.ENUM && declared.form() == Form.ENUM && !own.equals(declared);
    Object fitted = mismatch ? null : declared.convert(stored);
    if (fitted == null) {
      throw new Fault(
          "the key '"
              + key
              + "' is "
              + declared
              + " and cannot hold the "
              + own
              + " '"
              + own.toJava(stored)
              + "'");
    }
    return fitted;
  }
}
