package org.tickwood.cpp.eval;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.symbols.Symbol;

/** Hears what an {@link Interpreter} meets, in the order of the code. */
public interface Listener {
  /** Gives the result of a call that it knows, or null to have the call followed. */
  default @Nullable Value call(Call call) {
    return null;
  }

  /** Whether the code of a function that is called should be read. */
  default boolean follows(Call call, Symbol.Routine routine) {
    return true;
  }

  /** Whether the methods of other objects should be looked for. */
  default boolean followsObject(Call call) {
    return false;
  }

  /** Whether lambdas that are kept for later, such as a subscription's, should be read too. */
  default boolean followsCallbacks() {
    return false;
  }

  /** A member or a static variable is used, perhaps only to decide what to log. */
  default void read(String state, boolean isForLog) {}

  default void write(Write write) {}

  /** A constructor hands arguments to a base class or a member. */
  default void initialises(Name name, List<Value> arguments) {}

  /** A function gives RUNNING, or may. */
  default void running() {}
}
