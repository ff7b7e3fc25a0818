package org.tickwood.event.batch;

import org.tickwood.event.Observer;

/**
 * An observer that need not hear of a visit at the moment it happens, which makes observing several
 * times cheaper. While every observer of an instance takes batches, most calls of {@link #entered}
 * and {@link #returned} are replaced by {@link #visited}. The order of all events stays the same.
 */
public interface BatchObserver extends Observer {
  /** How far a visit's uid is shifted to the left. */
  int UID_SHIFT = 3;

  /** Asked when observers are attached or detached. */
  boolean takesBatches();

  /**
   * Gives visits, in an array that is reused. Below each one's uid is 0 if the node was entered,
   * else 1 plus the ordinal of the status that it returned.
   */
  void visited(int[] visits, int count);
}
