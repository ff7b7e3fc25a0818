package org.tickwood.model;

import java.util.Locale;

/**
 * What a node type promises about its behaviour. The checker reasons from these alone, never from a
 * node's name, and the engine leaves out the state that they show to be needless. A node that
 * declares none may do anything.
 */
public enum Habit {
  /** Gives RUNNING only when a child has just done so. For a leaf: never. */
  INSTANT,
  /** An action that is known to take several ticks, as a rule. */
  LONG,
  /** Gives SKIPPED only when a child has done so. For a leaf: never. */
  NEVER_SKIPS,
  /** Does not give FAILURE, whatever its children do. */
  NEVER_FAILS,
  /** Does not give SUCCESS, whatever its children do. */
  NEVER_SUCCEEDS,

  /** Takes its children in order. SUCCESS moves on, and FAILURE ends it with FAILURE. */
  ADVANCES_ON_SUCCESS,
  /** Takes its children in order. FAILURE moves on, and SUCCESS ends it with SUCCESS. */
  ADVANCES_ON_FAILURE,
  /** The first child's SUCCESS picks the second child, and its FAILURE the third. */
  BRANCHES,

  /** While a child runs, it is ticked or halted in every tick, and no other is ticked first. */
  RESUMES,
  /** While a child runs, those that led to it are ticked first in every tick, and can halt it. */
  REACTIVE,
  /** Children run side by side, and must not share keys. */
  PARALLEL,
  /** A parallel node that ends as its ports {@code success_count} and {@code failure_count} say. */
  COUNTS_RESULTS,
  /** Children run side by side, and sharing keys is their purpose. */
  PIPELINED,

  /** Ticks at most one child, and gives that child's SUCCESS or FAILURE as it is. */
  PASSES_RESULT,
  /** A decorator that swaps SUCCESS and FAILURE. */
  INVERTS,
  /** Its child's FAILURE may come out as something else. */
  MASKS_FAILURE,
  /** Its child's SUCCESS may come out as something else. */
  MASKS_SUCCESS,
  /** May leave a child out, or answer by itself: as its port {@code else} says, if it has one. */
  GATES,
  /** May halt its running child, and fail. */
  GIVES_UP,
  /** May start a child again after it has finished. */
  REPEATS,

  /** Keeps its progress after SUCCESS or FAILURE, until its parent resets it. */
  LINGERS,
  /** Joins conditions into one condition. */
  AGGREGATES,
  /** A condition whose answer depends on earlier ticks, so it is never cached or moved. */
  REMEMBERS,
  /** A condition whose SUCCESS means that work may go on, such as "is the battery charged?". */
  SAFE_ON_SUCCESS,
  /** A condition whose FAILURE means that work may go on, such as "is the stop button down?". */
  SAFE_ON_FAILURE,
  /** A condition that keeps its result for as long as its port {@code cache_ms} says. */
  CACHED,
  /** A long action that can say that it waits, so that its instance may sleep meanwhile. */
  SLEEPS;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
