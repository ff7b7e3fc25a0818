package org.tickwood.engine.ticking;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.plan.Key;

/** What few agents need, kept apart from the {@link Context} so that the others stay small. */
public final class Extras {
  public final Halting halting = new Halting();
  final Map<Key, Slot> unplanned = new LinkedHashMap<>();

  /** The timers that may be armed, so that a scan need not visit the others. */
  final BitSet startedTimers = new BitSet(0);

  /** By their numbers in {@link SlowStops}. */
  final BitSet stoppingActions = new BitSet(0);

  long[] dueTimers = {};
  double[] samples = {};

  /** Set in a context that only stands in for the agent's: the slots that it has written. */
  @Nullable List<Slot> detachedWrites;

  /** In a context that a reload has left behind: the agent's present one. */
  @Nullable Context present;

  @Nullable EarlierStops earlierStops;

  boolean hasProxies;

  /** The next random number, in a tree that has no cell for it. */
  long unusedRandom;

  boolean hasUnusedRandom;

  /** Under a virtual clock, async conditions are evaluated at once so that runs repeat. */
  public boolean evaluatesInline;
}
