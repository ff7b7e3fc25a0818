package org.tickwood.engine.ticking;

import java.util.function.UnaryOperator;
import org.tickwood.node.Condition;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/** A leaf that is handed only a view. */
public final class ConditionNode extends Node {
  private final Condition condition;

  public ConditionNode(PlanNode planned, Condition condition) {
    super(planned, Outcomes.FINISHED, NO_CELL);
    this.condition = condition;
  }

  public Condition condition() {
    return condition;
  }

  @Override
  public int tick(Context context) {
    try {
      return condition.test(context.view) ? Move.SUCCESS : Move.FAILURE;
    } catch (Throwable thrown) {
      throw NodeFailure.inTick(planned(), NodeFailure.Stage.OUTSIDE_RULE, thrown);
    }
  }

  @Override
  void reset(Context context) {}

  @Override
  public Node withChildren(UnaryOperator<Node> change) {
    return this;
  }
}
