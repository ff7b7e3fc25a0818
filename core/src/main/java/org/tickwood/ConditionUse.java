package org.tickwood;

import java.util.List;
import org.tickwood.node.Condition;
import org.tickwood.plan.PlanNode;

/** The Java code of one condition in a loaded tree, for tools that test it. */
public final class ConditionUse {
  private final PlanNode node;
  private final Condition condition;
  private final List<Object> state;

  ConditionUse(PlanNode node, Condition condition, List<Object> state) {
    this.node = node;
    this.condition = condition;
    this.state = state;
  }

  public PlanNode node() {
    return node;
  }

  /**
   * The objects that the code starts from: the lambda or object, or a method's receiver and
   * services. A {@code Class} stands for its static fields.
   */
  public List<Object> state() {
    return state;
  }

  /** Evaluates the condition between two ticks, bypassing any cache. The tree is not affected. */
  public boolean ask(Instance instance) {
    return condition.test(instance.context().view());
  }
}
