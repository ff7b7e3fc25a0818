package org.tickwood.node;

/** A deadline on the injected clock. The prover can follow it, but not {@code nanoTime}. */
public interface Timer {
  /** Starts it, or starts it again. */
  void start(Tick tick, long nanos);

  /** False before it has been started. */
  boolean hasExpired(Tick tick);
}
