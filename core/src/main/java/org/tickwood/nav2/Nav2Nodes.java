package org.tickwood.nav2;

import java.util.Map;
import org.tickwood.model.Category;
import org.tickwood.node.Implementation;

/** Nav2's node types by ID. */
public final class Nav2Nodes {
  private Nav2Nodes() {}

  public static Map<String, Implementation> all() {
    return Map.of(
        "PipelineSequence", new Implementation.OfRule(Category.CONTROL, PipelineSequence::of),
        "NonblockingSequence", new Implementation.OfRule(Category.CONTROL, NonblockingSequence::of),
        "PersistentSequence", new Implementation.OfRule(Category.CONTROL, PersistentSequence::of),
        "RecoveryNode", new Implementation.OfRule(Category.CONTROL, RecoveryNode::of),
        "RoundRobin", new Implementation.OfRule(Category.CONTROL, RoundRobin::of),
        "RateController", new Implementation.OfRule(Category.DECORATOR, RateController::of),
        "SingleTrigger", new Implementation.OfRule(Category.DECORATOR, SingleTrigger::of));
  }
}
