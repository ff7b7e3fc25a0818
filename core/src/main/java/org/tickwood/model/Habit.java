package org.tickwood.model;

import java.util.Locale;

/**
 * A promise about how a node type behaves, such as "never returns RUNNING". In XML, write it in
 * lower case on the node's entry in the {@code <TreeNodesModel>}: {@code _habits="long"}.
 *
 * <p>Tickwood never reasons from a node's name. For a leaf, or a control that exists only in C++,
 * habits are all that it knows, and a node that declares none may do anything. The habits of a
 * control that is written in Java are checked against its code.
 */
public enum Habit {
  /** Returns RUNNING only when a child has just done so. A leaf with this habit never does. */
  INSTANT,
  /** An action that usually takes several ticks. Other actions are halted before it starts. */
  LONG,
  /** Returns SKIPPED only when a child has done so. A leaf with this habit never does. */
  NEVER_SKIPS,
  /** Never returns FAILURE, whatever its children do. */
  NEVER_FAILS,
  /** Never returns SUCCESS, whatever its children do. */
  NEVER_SUCCEEDS,

  /**
   * Ticks its children in order, as a Sequence does: it moves on after a SUCCESS, and fails on a
   * FAILURE.
   */
  ADVANCES_ON_SUCCESS,
  /**
   * Ticks its children in order, as a Fallback does: it moves on after a FAILURE, and succeeds on a
   * SUCCESS.
   */
  ADVANCES_ON_FAILURE,
  /** The first child's SUCCESS picks the second child, and its FAILURE the third. */
  BRANCHES,

  /**
   * Goes straight back to its running child in the next tick, as a Sequence does: that child is
   * ticked or halted in every tick, and no other is ticked before it.
   */
  RESUMES,
  /**
   * Ticks the earlier children again in every tick, as a ReactiveSequence does, so they can halt
   * the running child.
   */
  REACTIVE,
  /** Children run side by side, and must not share keys. */
  PARALLEL,
  /** A parallel node that ends as its ports {@code success_count} and {@code failure_count} say. */
  COUNTS_RESULTS,
  /** Children run side by side, and share keys on purpose, as in Nav2's PipelineSequence. */
  PIPELINED,

  /** Ticks at most one child, and gives that child's SUCCESS or FAILURE as it is. */
  PASSES_RESULT,
  /** A decorator that swaps SUCCESS and FAILURE. */
  INVERTS,
  /** Its child's FAILURE may come out as something else. */
  MASKS_FAILURE,
  /** Its child's SUCCESS may come out as something else. */
  MASKS_SUCCESS,
  /**
   * May not tick its child, and return a status of its own instead, as a Precondition does. If it
   * has a port {@code else}, that is the status.
   */
  GATES,
  /** May halt its running child and fail, as a Timeout does. */
  GIVES_UP,
  /** May start a child again after it has finished. */
  REPEATS,

  /** Keeps its progress after SUCCESS or FAILURE, until its parent resets it. */
  LINGERS,
  /** Joins conditions into one condition, as AllOf and AnyOf do. */
  AGGREGATES,
  /** A condition whose answer depends on earlier ticks, so it is never cached or moved. */
  REMEMBERS,
  /** A condition whose SUCCESS means that work may go on, such as "is the battery charged?". */
  SAFE_ON_SUCCESS,
  /** A condition whose FAILURE means that work may go on, such as "is the stop button down?". */
  SAFE_ON_FAILURE,
  /** A condition that keeps its result for as long as its port {@code cache_ms} says. */
  CACHED,
  /**
   * A long action that can say how long it will only wait, so that the engine can skip those ticks.
   */
  SLEEPS;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
