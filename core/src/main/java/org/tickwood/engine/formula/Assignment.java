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
import org.tickwood.text.Numbers;
import org.tickwood.wiring.Fault;

/**
 * {@code :=} and {@code =}. An entry keeps its sort of value, and a script never fixes its type.
 */
record Assignment(
    Slot slot,
    boolean creates,
    Formula source,
    @Nullable PlanNode writer,
    Map<String, Long> constants,
    Arithmetic arithmetic)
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
    } else if ((tag & SORT) == REAL && !Double.isNaN(number)) {
      board.storeWatchedNumber(slot, number, writer);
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
    Object stored = fit(given, held, type, constants, arithmetic);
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
              + target
              + whyNot(given, held));
    }
    board.store(slot, type, stored, writer);
    return stored;
  }

  private String whyNot(Object given, @Nullable Object held) {
    if (held instanceof Double && Numbers.isLarge(given)) {
      return "; a real would round it, so start the entry as an integer";
    }
    return given instanceof Double real && arithmetic.distrusts(real)
        ? "; a real beyond 2^53 may have been rounded, so compute it from integers"
        : "";
  }

  static @Nullable Object fit(
      Object given,
      @Nullable Object held,
      ValueType type,
      Map<String, Long> constants,
      Arithmetic arithmetic) {
    boolean takesIntegers = held == null ? type.isWhole() : held instanceof Long;
    if (takesIntegers && given instanceof Double real && arithmetic.distrusts(real)) {
      return null;
    }
    if (given instanceof String text) {
      if (held instanceof String) {
        return text;
      }
      if (held == null || !type.equals(ValueType.ANY)) {
        return type.parse(text);
      }
      if (!ScriptValues.isNumber(held)) {
        return null;
      }
      Number number = ScriptValues.numberIn(text, constants);
      return number instanceof Long large ? arithmetic.result(large) : number;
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
