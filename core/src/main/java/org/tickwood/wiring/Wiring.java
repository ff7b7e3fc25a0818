package org.tickwood.wiring;

import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.PortModel;
import org.tickwood.node.Cell;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongInput;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.plan.ValueType;

/** What the built-in nodes can declare beyond what users' nodes can. */
public interface Wiring extends RuleSetup, ConditionPorts {
  /** One object for each agent. */
  interface Local<T> {
    T get(Tick tick);
  }

  IntInput requiredInt(String name);

  /** Milliseconds. With no default, the port is required. */
  LongInput duration(String name, @Nullable String byDefault);

  ScriptPort script(String name, PortModel.Role role);

  KeyPort key(String name, PortModel.Role role, ValueType type);

  UpdatePort updates(String name);

  /** A port that is read as it is stored. */
  RawPort raw(String name, PortModel.Direction direction, ValueType type, PortModel.Role role);

  /** The literal on a port that has been declared; null for a key, and while declaring. */
  @Nullable Object literalOf(String name);

  <T> Local<T> local(Class<T> type, Supplier<T> create);

  /** A cell that the host can read: the number of an aggregate's deciding member, plus one. */
  Cell decision();

  /**
   * Promises that the rule ticks its unfinished children in order and only counts their results,
   * and that it acts on no count but those within {@code margin} of none or of all. The prover can
   * then let most of many like children answer as one.
   */
  void countsResults(int margin);

  boolean isSnapshot();

  Map<String, Long> constants();

  /** Whether two numbers are equal in the mode in force, which only large integers depend on. */
  BiPredicate<Number, Number> equality();
}
