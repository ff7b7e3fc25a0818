package org.tickwood.engine.state;

import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.ticking.Context;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.wiring.Fault;

/**
 * The saved form of what one slot holds. It is the value alone wherever the entry's type follows
 * from the tree or from that value. Otherwise it is {@link Fields} with the type and the value.
 */
public final class EntryValues {
  private static final String TYPE = "type";
  private static final String VALUE = "value";

  private EntryValues() {}

  /** Null for an entry that does not exist. */
  public static @Nullable Object capture(Context context, int index, Key key) {
    if (context.sort(index) == Blackboard.ABSENT) {
      return null;
    }
    ValueType type = context.type(index);
    Object stored = context.stored(index);
    Object value = stored == null ? null : plain(type, stored);
    if (stored == null
        || value == null
        || !holds(type, stored)
        || !type.equals(impliedType(context, key, value))) {
      return new Fields(0).put(TYPE, type.toString()).put(VALUE, value);
    }
    return value instanceof Enum<?> constant && type.equals(key.type()) ? constant.name() : value;
  }

  /** Numbers stay as they are stored, so that a script's integer in a double entry remains one. */
  private static Object plain(ValueType type, Object stored) {
    Class<?> java = type.javaType();
    boolean staysStored = !(stored instanceof Long) || java == Integer.class || java == Long.class;
    return staysStored ? stored : type.toJava(stored);
  }

  /** Fills a slot, with no history and no notice. */
  public static void apply(Context context, int index, Key key, Object saved) {
    if (saved instanceof Fields typed) {
      Object value = typed.values().get(VALUE);
      ValueType type = named(context.machine.types(), typed.get(TYPE, String.class), value);
      context.put(index, type, value == null ? null : ValueType.toStored(value));
      return;
    }
    ValueType type = impliedType(context, key, saved);
    Object value =
        type.form() == ValueType.Form.ENUM && saved instanceof String name
            ? Fields.constantNamed(name, type.javaType())
            : saved;
    Object stored = value == null ? null : ValueType.toStored(value);
    if (stored == null || !holds(type, stored)) {
      throw new Fault("its type is " + type + ", which cannot hold " + Fields.describe(saved));
    }
    context.put(index, type, stored);
  }

  /** A class that only the host uses is not known by its name until a value of it has been seen. */
  private static ValueType named(ValueTypes types, String name, @Nullable Object value) {
    ValueType own = value == null ? null : types.ofValue(value);
    return own != null && own.toString().equals(name) ? own : types.named(name);
  }

  private static ValueType impliedType(Context context, Key key, Object value) {
    if (key.type().form() != ValueType.Form.ANY) {
      return key.type();
    }
    if (value instanceof Long whole) {
      return whole == whole.intValue() ? ValueType.INT : ValueType.LONG;
    }
    // As in BehaviorTree.CPP, text alone gives an entry no type.
    if (value instanceof String) {
      return ValueType.ANY;
    }
    return value instanceof Double ? ValueType.DOUBLE : context.machine.types().ofValue(value);
  }

  private static boolean holds(ValueType type, Object stored) {
    return switch (type.form()) {
      case ANY, OPAQUE -> true;
      case BOOL, INTEGER, ENUM -> stored instanceof Long whole && type.holds(whole);
      case REAL -> stored instanceof Double || stored instanceof Long;
      case TEXT -> stored instanceof String;
      case OBJECT -> type.javaType().isInstance(stored);
    };
  }
}
