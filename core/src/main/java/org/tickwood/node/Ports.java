package org.tickwood.node;

/** What an action declares. A name that is declared both ways is an inout port. */
public interface Ports extends Declarations {
  /**
   * Names what this action commands, such as {@code "wheels"}. A tree in which two actions that
   * share a claim can run at once is refused. Two actions whose claims differ need not hand over to
   * each other.
   */
  void claims(String... resources);

  /** Random numbers from the instance's seed. A condition only reads, and so cannot have any. */
  Dice dice();

  DoubleOutput outputDouble(String name);

  IntOutput outputInt(String name);

  LongOutput outputLong(String name);

  BooleanOutput outputBoolean(String name);

  <T> Output<T> output(String name, Class<T> type);

  /** The default is {@code {key}} or {@code {=}}. */
  <T> Output<T> output(String name, Class<T> type, String byDefault);
}
