package org.tickwood.node;

/**
 * One node's claim on a semaphore: a named count of permits that agents share, on any threads. An
 * agent holds at most one permit through each handle.
 *
 * <p>A rule releases its permit when it finishes and in {@link Rule#halted}. One that it still
 * holds when the whole tree is halted, fails or is closed is released then.
 */
public interface Permit {
  /** Takes a permit unless all are taken, and never waits. True if the agent holds one now. */
  boolean tryAcquire(Tick tick);

  /** Gives the permit back. It does nothing if the agent holds none. */
  void release(Tick tick);
}
