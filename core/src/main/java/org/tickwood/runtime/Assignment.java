package org.tickwood.runtime;

import static org.tickwood.runtime.Blackboard.ABSENT;
import static org.tickwood.runtime.Blackboard.INTEGER;
import static org.tickwood.runtime.Blackboard.OF_BOOL;
import static org.tickwood.runtime.Blackboard.OF_OTHER;
import static org.tickwood.runtime.Blackboard.REAL;
import static org.tickwood.runtime.Blackboard.SORT;
import static org.tickwood.runtime.Blackboard.WATCHED;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.wiring.Fault;

/**
 * {@code :=} and {@code =}. An entry keeps its sort of value, and a script never fixes its type.
 */
record Assignment(
    Slot slot,
    boolean creates,
    Formula source,
    @Nullable PlanNode writer,
    Map<String, Long> constants)
    implements Formula {
  @Override
  public void run(Context context) {
    double number = source.peek(context);
    if ((context.tags[slot.index()] & (SORT | WATCHED)) == REAL && !Double.isNaN(number)) {
      context.storeNumber(slot, number);
    } else {
      runOnOther(context, number);
    }
  }

  private void runOnOther(Context context, double number) {
    int tag = context.tags[slot.index()];
    int whole = (int) number;
    boolean narrow = tag == (INTEGER | OF_BOOL) || tag == (INTEGER | OF_OTHER);
    if ((tag & (SORT | WATCHED)) == INTEGER
        && whole == number
        && (!narrow || context.type(slot.index()).holds(whole))) {
      context.storeNumber(slot, whole);
    } else {
      value(context);
    }
  }

  @Override
  public Object value(Context context) {
    if (context.sort(slot.index()) == ABSENT) {
      if (!creates) {
        throw new Fault(
            "a script assigns to '"
                + slot.key().name()
                + "', which does not exist; create it with ':='");
      }
      context.put(slot.index(), ValueType.ANY, null);
    }
    return assign(context, source.value(context));
  }

  private Object assign(Context context, Object given) {
    ValueType type = context.type(slot.index());
    Object held = context.stored(slot.index());
    Object stored = fit(given, held, type, constants);
    if (stored == null) {
      String target =
          held == null
              ? "is " + type
              : "holds "
                  + ScriptValues.describe(held)
                  + (type.equals(ValueType.ANY) ? "" : " as " + type);
      throw new Fault(
          "a script cannot assign "
              + ScriptValues.describe(given)
              + " to '"
              + slot.key().name()
              + "', which "
              + target);
    }
    context.store(slot, type, stored, writer);
    return stored;
  }

  static @Nullable Object fit(
      Object given, @Nullable Object held, ValueType type, Map<String, Long> constants) {
    if (given instanceof String text) {
      if (held instanceof String) {
        return text;
      }
      if (held == null || !type.equals(ValueType.ANY)) {
        return type.parse(text);
      }
      return ScriptValues.isNumber(held) ? ScriptValues.numberIn(text, constants) : null;
    }
    if (held == null) {
      return given;
    }
    if (held instanceof Long || held instanceof Double) {
      return (held instanceof Double ? ValueType.DOUBLE : type.isWhole() ? type : ValueType.LONG)
          .convert(given);
    }
    return held instanceof String || ScriptValues.isNumber(given) ? null : type.convert(given);
  }
}
