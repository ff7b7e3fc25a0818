package org.tickwood.engine.blackboard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueType.Form;
import org.tickwood.text.Numbers;

/**
 * One agent's entries, of all its subtrees, in flat arrays.
 *
 * <p>{@code numbers} holds an entry's value whenever that is a number which a double holds exactly,
 * and NaN otherwise. So any numeric read is one load and one comparison, whatever the entry's type.
 * A tag holds the sort of value and a code for the declared type, so a write that changes neither
 * is one comparison and one store. Everything else takes a slow path, and so does every write while
 * the WATCHED bit is set, which is how observers see writes without costing anyone else.
 */
public abstract class Blackboard {
  public static final int ABSENT = 0;
  public static final int EMPTY = 1;
  public static final int INTEGER = 2;
  public static final int REAL = 3;
  public static final int OBJECT = 4;
  public static final int SORT = 7;

  public static final int OF_BOOL = 1 << 3;
  public static final int OF_INT = 2 << 3;
  public static final int OF_LONG = 3 << 3;
  public static final int OF_REAL = 4 << 3;
  public static final int OF_OTHER = 5 << 3;
  public static final int WATCHED = 1 << 6;

  public double[] numbers;
  public byte[] tags;
  public @Nullable Object[] objects;

  /** The run state of every node, and the history of tracked slots. */
  public final long[] state;

  /** Grows with every counted write, snapshot and halt, so versions never repeat. */
  public long version;

  private ValueType[] types;
  private boolean sharesTypes;
  private byte watched;

  protected Blackboard(int slots, int cells) {
    numbers = new double[0];
    tags = new byte[0];
    objects = new Object[0];
    types = new ValueType[0];
    state = new long[cells];
    grow(slots);
  }

  /** Types seldom change after loading, so a copy shares them until either side changes one. */
  protected Blackboard(Blackboard original) {
    numbers = original.numbers.clone();
    tags = original.tags.clone();
    objects = original.objects.clone();
    state = original.state.clone();
    version = original.version;
    watched = original.watched;
    types = original.types;
    sharesTypes = true;
    original.sharesTypes = true;
  }

  /** Called after each write while writes are watched. */
  protected abstract void wrote(Slot slot, @Nullable PlanNode writer);

  public final void grow(int slots) {
    int before = tags.length;
    numbers = Arrays.copyOf(numbers, slots);
    tags = Arrays.copyOf(tags, slots);
    objects = Arrays.copyOf(objects, slots);
    types = Arrays.copyOf(types, slots);
    sharesTypes = false;
    Arrays.fill(numbers, before, slots, Double.NaN);
    Arrays.fill(tags, before, slots, watched);
    Arrays.fill(types, before, slots, ValueType.ANY);
  }

  public final void watchWrites(boolean watch) {
    watched = (byte) (watch ? WATCHED : 0);
    for (int i = 0; i < tags.length; i++) {
      tags[i] = (byte) ((tags[i] & ~WATCHED) | watched);
    }
  }

  public final int sort(int index) {
    return tags[index] & SORT;
  }

  public final ValueType type(int index) {
    return types[index];
  }

  /** The stored form of the value, or null if there is none. */
  public final @Nullable Object stored(int index) {
    return switch (sort(index)) {
      case INTEGER ->
          Double.isNaN(numbers[index]) ? objects[index] : (Object) (long) numbers[index];
      case REAL -> numbers[index];
      case OBJECT -> objects[index];
      default -> null;
    };
  }

  /** The value as Java code expects it, or null if there is none. */
  public final @Nullable Object value(Slot slot) {
    Object stored = stored(slot.index());
    return stored == null ? null : types[slot.index()].toJava(stored);
  }

  /** Whether {@link #value} would be a Double. */
  protected final boolean holdsDouble(Slot slot) {
    ValueType type = types[slot.index()];
    return sort(slot.index()) == REAL && (type.equals(ValueType.DOUBLE) || type.form() == Form.ANY);
  }

  /** The value if it is a plain number, else NaN. */
  public final double number(Slot slot) {
    return numbers[slot.index()];
  }

  /** Sets an entry's type and value with no check, history or notice. */
  public final void put(int index, ValueType type, @Nullable Object stored) {
    int sort = stored == null ? EMPTY : OBJECT;
    double number = Double.NaN;
    if (stored instanceof Double real) {
      sort = REAL;
      number = real;
    } else if (stored instanceof Long integer) {
      sort = INTEGER;
      number = Numbers.isLarge(integer) ? Double.NaN : (double) integer;
    }
    numbers[index] = number;
    objects[index] = Double.isNaN(number) ? stored : null;
    tags[index] = (byte) (sort | code(type) | watched);
    setType(index, type);
  }

  /** Makes one slot like another, with no history or notice. */
  public final void copy(int from, int to) {
    numbers[to] = numbers[from];
    tags[to] = tags[from];
    if (Double.isNaN(numbers[from])) {
      objects[to] = objects[from];
    }
    setType(to, types[from]);
  }

  /** The same from another agent's blackboard, whose program may have types of its own. */
  public final void copyFrom(Blackboard other, int from, int to, ValueType type) {
    numbers[to] = other.numbers[from];
    tags[to] = (byte) ((other.tags[from] & ~WATCHED) | watched);
    objects[to] = other.objects[from];
    setType(to, type);
  }

  /** As {@link #copy}, but quick if the two hold numbers of one sort and type already. */
  public final void copyQuickly(int from, int to) {
    if (holdLikeNumbers(from, to)) {
      numbers[to] = numbers[from];
    } else {
      copy(from, to);
    }
  }

  /**
   * Copies a number onto an entry that holds one of the same sort and type. False for any other.
   */
  public final boolean copyNumber(int from, Slot to) {
    if (!holdLikeNumbers(from, to.index())) {
      return false;
    }
    storeNumber(to, numbers[from]);
    return true;
  }

  private boolean holdLikeNumbers(int from, int to) {
    int tag = tags[from];
    return tag == tags[to]
        && (tag == (REAL | OF_REAL) || (tag < OF_OTHER && !Double.isNaN(numbers[from])));
  }

  /** Replaces the value of a double entry. False if it is anything else, or the index is -1. */
  public final boolean overwriteReal(int index, double value) {
    if (index < 0 || tags[index] != (REAL | OF_REAL)) {
      return false;
    }
    numbers[index] = value;
    return true;
  }

  /** A write whose type has been settled. */
  public final void store(Slot slot, ValueType type, Object stored, @Nullable PlanNode writer) {
    put(slot.index(), type, stored);
    changed(slot, writer);
  }

  public final void storeNumber(Slot slot, double number) {
    numbers[slot.index()] = number;
    touch(slot);
  }

  /** The same while writes are watched. */
  public final void storeWatchedNumber(Slot slot, double number, @Nullable PlanNode writer) {
    numbers[slot.index()] = number;
    changed(slot, writer);
  }

  /**
   * Replaces an object. The collector's barrier costs more than the rest, so it is spared if it can
   * be.
   */
  @SuppressWarnings("ReferenceEquality")
  public final void storeObject(Slot slot, Object object) {
    if (objects[slot.index()] != object) {
      objects[slot.index()] = object;
    }
    touch(slot);
  }

  public final void remove(Slot slot, @Nullable PlanNode writer) {
    put(slot.index(), ValueType.ANY, null);
    tags[slot.index()] = watched;
    changed(slot, writer);
    if (slot.history() != Slot.UNTRACKED) {
      state[slot.history() + 1] = 0;
    }
  }

  public final void changed(Slot slot, @Nullable PlanNode writer) {
    touch(slot);
    if (watched != 0) {
      wrote(slot, writer);
    }
  }

  public final void touch(Slot slot) {
    if (slot.history() != Slot.UNTRACKED) {
      record(slot);
    }
  }

  private void record(Slot slot) {
    if (slot.counted()) {
      version++;
      state[slot.history() + 1]++;
    }
    state[slot.history()] = version;
  }

  private void setType(int index, ValueType type) {
    if (!types[index].equals(type)) {
      if (sharesTypes) {
        types = types.clone();
        sharesTypes = false;
      }
      types[index] = type;
    }
  }

  private static int code(ValueType type) {
    if (type.form() == Form.ANY) {
      return 0;
    }
    if (type.equals(ValueType.INT) || type.equals(ValueType.LONG)) {
      return type.equals(ValueType.INT) ? OF_INT : OF_LONG;
    }
    return type.form() == Form.BOOL ? OF_BOOL : type.form() == Form.REAL ? OF_REAL : OF_OTHER;
  }
}
