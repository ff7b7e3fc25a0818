package org.tickwood.engine.placement;

import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;

/**
 * What the agents of several programs have in common.
 *
 * @param seeds holds the seed of the next agent
 * @param semaphores for each name, the number of permits that are taken
 * @param dictation if not null, it gives the outcomes of draws for as long as it has any
 */
public record Population(
    AtomicLong seeds,
    Map<String, AtomicInteger> semaphores,
    @Nullable BiFunction<PlanNode, View, OptionalLong> dictation) {
  /** Large and odd, so that two populations with near seeds have no agent alike. */
  private static final long SEED_STEP = 0xD1B54A32D192ED03L;

  public Population() {
    this(new AtomicLong(), new ConcurrentHashMap<>(), null);
  }

  public Population seeded(long first) {
    return new Population(new AtomicLong(first), semaphores, dictation);
  }

  /** Whoever dictates draws also plays the other agents, so no semaphore is shared with them. */
  public Population dictated(BiFunction<PlanNode, View, OptionalLong> draws) {
    return new Population(seeds, new ConcurrentHashMap<>(), draws);
  }

  public long nextSeed() {
    return seeds.getAndAdd(SEED_STEP);
  }

  public AtomicInteger semaphore(String name) {
    return semaphores.computeIfAbsent(name, first -> new AtomicInteger());
  }
}
