package org.tickwood.node;

/** A deadline on the injected clock. A runner wakes for it. */
public interface Timer {
  /** Once the time has passed, the next tick begins by calling {@link Rule#expired}. */
  void start(Tick tick, long nanos);

  boolean hasExpired(Tick tick);
}
