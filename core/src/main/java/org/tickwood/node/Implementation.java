package org.tickwood.node;

import java.util.function.Function;
import org.tickwood.model.Category;

/** The Java code of a node type: a function that declares its ports and returns its behaviour. */
public sealed interface Implementation {
  record OfCondition(Function<ConditionPorts, Condition> factory) implements Implementation {}

  record OfAction(Function<Ports, Action> factory) implements Implementation {}

  /** The factory is called once more for each agent. */
  record OfLongAction(Function<Ports, LongAction> factory) implements Implementation {}

  record OfBlockingAction(Function<Ports, BlockingAction> factory) implements Implementation {}

  /** A control or a decorator. */
  record OfRule(Category category, Function<RuleSetup, Rule> factory) implements Implementation {}
}
