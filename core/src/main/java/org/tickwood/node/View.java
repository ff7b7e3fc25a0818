package org.tickwood.node;

/** The read-only context that a condition is called with. Pass it to input ports to read them. */
public interface View {
  /** The clock's time in nanoseconds. It stands still during a tick. */
  long nanoTime();

  /** The object that the instance was created for. */
  <T> T agent(Class<T> type);
}
