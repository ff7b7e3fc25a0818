package org.tickwood.nav2;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.tickwood.model.Category;
import org.tickwood.node.Implementation;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.version.Nav2Release;

/** Nav2's controls and decorators by ID. */
public final class Nav2Nodes {
  private Nav2Nodes() {}

  /** Those that the release lacks are among them, and {@link Nav2Models} reports their use. */
  public static Map<String, Implementation> all(Nav2Release release) {
    return Map.ofEntries(
        control("PipelineSequence", PipelineSequence::of),
        control("NonblockingSequence", NonblockingSequence::of),
        control("PersistentSequence", PersistentSequence::of),
        control("RecoveryNode", RecoveryNode::of),
        control("RoundRobin", setup -> RoundRobin.of(setup, release)),
        control("PauseResumeController", PauseResumeController::of),
        decorator("RateController", RateController::of),
        decorator("SingleTrigger", SingleTrigger::of),
        decorator("DistanceController", DistanceController::of),
        decorator("SpeedController", setup -> SpeedController.of(setup, release)),
        decorator("GoalUpdater", setup -> GoalUpdater.of(setup, release)),
        decorator("GoalUpdatedController", setup -> GoalUpdatedController.of(setup, release)),
        decorator("PathLongerOnApproach", PathLongerOnApproach::of));
  }

  /** The ports that a node's C++ constructor reads, so that later writes to their keys are lost. */
  public static Set<String> portsReadAtLoad(String id, Nav2Release release) {
    boolean isHumble = release == Nav2Release.HUMBLE;
    return switch (id) {
      case "RoundRobin" -> Set.of("wrap_around");
      case "DistanceController" -> Set.of("distance");
      case "SpeedController" -> Set.of("min_rate", "max_rate", "min_speed", "max_speed");
      case "RateController" -> isHumble ? Set.of("hz") : Set.of();
      case "RecoveryNode" -> isHumble ? Set.of("number_of_retries") : Set.of();
      default -> Set.of();
    };
  }

  private static Map.Entry<String, Implementation> control(
      String id, Function<RuleSetup, Rule> factory) {
    return entry(id, new Implementation.OfRule(Category.CONTROL, factory));
  }

  private static Map.Entry<String, Implementation> decorator(
      String id, Function<RuleSetup, Rule> factory) {
    return entry(id, new Implementation.OfRule(Category.DECORATOR, factory));
  }
}
