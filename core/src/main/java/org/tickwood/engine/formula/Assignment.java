package org.tickwood.engine.formula;

import static org.tickwood.engine.blackboard.Blackboard.ABSENT;
import static org.tickwood.engine.blackboard.Blackboard.INTEGER;
import static org.tickwood.engine.blackboard.Blackboard.OF_BOOL;
import static org.tickwood.engine.blackboard.Blackboard.OF_OTHER;
import static org.tickwood.engine.blackboard.Blackboard.REAL;
import static org.tickwood.engine.blackboard.Blackboard.SORT;
import static org.tickwood.engine.blackboard.Blackboard.WATCHED;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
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
  public void run(Blackboard board) {
    double number = source.peek(board);
    if ((board.tags[slot.index()] & (SORT | WATCHED)) == REAL && !Double.isNaN(number)) {
      board.storeNumber(slot, number);
    } else {
      runOnOther(board, number);
    }
  }

  private void runOnOther(Blackboard board, double number) {
    int tag = board.tags[slot.index()];
    int whole = (int) number;
    boolean narrow = tag == (INTEGER | OF_BOOL) || tag == (INTEGER | OF_OTHER);
    if ((tag & (SORT | WATCHED)) == INTEGER
        && whole == number
        && (!narrow || board.type(slot.index()).holds(whole))) {
      board.storeNumber(slot, whole);
    } else {
      value(board);
    }
  }

  @Override
  public Object value(Blackboard board) {
    if (board.sort(slot.index()) == ABSENT) {
      if (!creates) {
        throw new Fault(
            "a script assigns to '"
                + slot.key().name()
                + "', which does not exist; create it with ':='");
      }
      board.put(slot.index(), ValueType.ANY, null);
    }
    return assign(board, source.value(board));
  }

  private Object assign(Blackboard board, Object given) {
    ValueType type = board.type(slot.index());
    Object held = board.stored(slot.index());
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
    board.store(slot, type, stored, writer);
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
