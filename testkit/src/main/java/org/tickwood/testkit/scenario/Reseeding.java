package org.tickwood.testkit.scenario;

import java.util.HashMap;
import java.util.Map;
import org.tickwood.Instance;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/**
 * Gives each node random numbers of its own, by seeding the instance anew round each of its ticks.
 * Otherwise two children of a Parallel would swap their draws when they swap places.
 */
final class Reseeding implements Observer {
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final Instance instance;
  private final long seed;
  private final Map<PlanNode, Long> latest = new HashMap<>();

  Reseeding(Instance instance, long seed) {
    this.instance = instance;
    this.seed = seed;
  }

  @Override
  public void entered(PlanNode node) {
    long next = latest.computeIfAbsent(node, this::firstSeed) + 1;
    latest.put(node, next);
    instance.seed(next);
  }

  @Override
  public void returned(PlanNode node, Status status) {
    entered(node);
  }

  @Override
  public boolean watchesWrites() {
    return false;
  }

  /** Another order gives a node another uid, but leaves its place in the file. */
  private long firstSeed(PlanNode node) {
    long mixed = seed;
    for (PlanNode above = node; above != null; above = above.parent()) {
      mixed = (mixed + above.span().start()) * SPREAD;
    }
    return mixed;
  }
}
