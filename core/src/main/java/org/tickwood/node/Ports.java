package org.tickwood.node;

/** What an action declares. A name that is declared both ways is an inout port. */
public interface Ports extends Declarations {
  DoubleOutput outputDouble(String name);

  IntOutput outputInt(String name);

  LongOutput outputLong(String name);

  BooleanOutput outputBoolean(String name);

  <T> Output<T> output(String name, Class<T> type);

  /** The default is {@code {key}} or {@code {=}}. */
  <T> Output<T> output(String name, Class<T> type, String byDefault);
}
