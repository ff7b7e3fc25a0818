package org.tickwood.cpp.eval;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.syntax.Syntax;

/**
 * A call, with what is known of its arguments.
 *
 * @param receiver null unless a method is called on an object
 * @param written the arguments as they are written
 */
public record Call(
    Syntax syntax,
    Name name,
    @Nullable Value receiver,
    List<Value> arguments,
    List<Syntax> written,
    Frame frame) {

  public Value argument(int index) {
    return index < arguments.size() ? arguments.get(index) : Value.Plain.UNKNOWN;
  }

  /** Says what a call has stored in the local variable that is one of its arguments. */
  public void store(int index, Value value) {
    if (index < written.size() && argument(index).state() == null) {
      frame.assign(written.get(index).text(), value);
    }
  }
}
