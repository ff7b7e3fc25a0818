package org.tickwood.game;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tickwood.model.Category;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.node.Implementation.OfRule;

/** The game nodes by ID. */
public final class GameNodes {
  private GameNodes() {}

  public static Map<String, Implementation> all() {
    Map<String, Implementation> all = new LinkedHashMap<>();
    all.put(
        "RandomFallback",
        new OfRule(Category.CONTROL, setup -> RandomOrder.of(setup, Status.FAILURE)));
    all.put(
        "RandomSequence",
        new OfRule(Category.CONTROL, setup -> RandomOrder.of(setup, Status.SUCCESS)));
    all.put("WeightedFallback", new OfRule(Category.CONTROL, WeightedFallback::of));
    all.put("UtilityFallback", new OfRule(Category.CONTROL, UtilityFallback::of));
    all.put("Chance", new OfRule(Category.DECORATOR, Chance::of));
    all.put("Cooldown", new OfRule(Category.DECORATOR, Cooldown::of));
    all.put("Semaphore", new OfRule(Category.DECORATOR, Semaphore::of));
    all.put("RandomWait", new OfRule(Category.ACTION, RandomWait::of));
    return all;
  }
}
