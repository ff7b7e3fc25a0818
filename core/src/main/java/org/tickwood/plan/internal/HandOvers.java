package org.tickwood.plan.internal;

import org.tickwood.plan.PlanNode;

/** How each action of one plan takes over from others. It is derived from the rules above them. */
@FunctionalInterface
public interface HandOvers {
  /** BehaviorTree.CPP's order, for compat mode: nothing is halted first, and nothing waits. */
  HandOvers NONE = action -> HandOver.NONE;

  /** Asked once for each node of the category ACTION, built-in ones too, while a plan is bound. */
  HandOver of(PlanNode action);
}
