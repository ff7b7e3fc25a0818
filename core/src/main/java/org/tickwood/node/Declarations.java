package org.tickwood.node;

import org.tickwood.model.Habit;

/** What every node type can declare: its input ports, its habits, and the services it needs. */
public interface Declarations {
  DoubleInput inputDouble(String name);

  DoubleInput inputDouble(String name, double byDefault);

  IntInput inputInt(String name);

  IntInput inputInt(String name, int byDefault);

  LongInput inputLong(String name);

  LongInput inputLong(String name, long byDefault);

  BooleanInput inputBoolean(String name);

  BooleanInput inputBoolean(String name, boolean byDefault);

  /** A port of type {@code Object} takes any value. */
  <T> Input<T> input(String name, Class<T> type);

  /** The default is written as in XML: a literal, {@code {key}} or {@code {=}}. */
  <T> Input<T> input(String name, Class<T> type, String byDefault);

  /** The service that was registered for this type. */
  <T> T service(Class<T> type);

  void habits(Habit... habits);
}
