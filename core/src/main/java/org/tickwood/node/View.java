package org.tickwood.node;

/** What a condition can see of one agent. Nothing can be written through it. */
public interface View {
  /** The clock's time in nanoseconds. It stands still during a tick. */
  long nanoTime();

  /** The object that the instance was created for. */
  <T> T agent(Class<T> type);
}
