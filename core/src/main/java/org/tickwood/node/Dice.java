package org.tickwood.node;

/**
 * Draws random numbers for an action or a rule. Each instance has one stream of them, which its
 * seed decides, so a run with the same seed repeats exactly. A draw allocates nothing.
 *
 * <p>The prover tries every outcome of a draw, except those of {@link #fraction}.
 */
public interface Dice {
  /** One of the numbers from 0 up to {@code bound}, which is left out. Each is equally likely. */
  int below(Tick tick, int bound);

  /** True with this probability: never for 0 or less, and always for 1 or more. */
  boolean chance(Tick tick, double probability);

  /** A number from 0 up to 1, which is left out. The prover cannot follow a rule that uses it. */
  double fraction(Tick tick);

  /**
   * Starts a timer for a whole number of milliseconds between two limits, both included. A negative
   * limit counts as 0, and an upper limit below the lower one counts as the lower one.
   */
  void startTimer(Tick tick, Timer timer, long leastMillis, long mostMillis);
}
