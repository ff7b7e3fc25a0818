package org.tickwood.node;

/**
 * Counts rounds or attempts. Unlike a {@link Cell} it can only be compared, so the prover need not
 * visit every number up to a large limit.
 */
public interface Counter {
  void increment(Tick tick);

  boolean isBelow(Tick tick, long limit);
}
