package org.tickwood.node;

/** What an action declares. A name that is declared both ways is an inout port. */
public interface Ports extends Declarations {
  /**
   * Names the resources that this action controls, such as {@code "wheels"}. A tree in which two
   * actions that name the same resource can run at once is refused. Two actions that name only
   * different resources do not wait for each other to stop.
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
