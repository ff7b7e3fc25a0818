package org.tickwood.engine.ticking;

import java.util.Objects;
import org.tickwood.event.TickException;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/** Carries whatever a node threw up to the top of the tick, with that node. */
public final class NodeFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient PlanNode node;

  private NodeFailure(PlanNode node, Throwable cause) {
    super(null, cause, false, false);
    this.node = node;
  }

  /** The innermost node is the one at fault, so what is located already stays as it is. */
  public static NodeFailure at(PlanNode node, Throwable thrown) {
    return thrown instanceof NodeFailure located ? located : new NodeFailure(node, thrown);
  }

  /** For generated code, in the order in which its handlers have the arguments. */
  public static NodeFailure at(Throwable thrown, int uid, Context context) {
    return at(context.node(uid).planned(), thrown);
  }

  public static TickException forUser(Throwable thrown) {
    PlanNode node = thrown instanceof NodeFailure located ? located.node : null;
    Throwable cause = node == null ? thrown : Objects.requireNonNull(thrown.getCause());
    return cause instanceof Fault
        ? new TickException(node, String.valueOf(cause.getMessage()), null)
        : new TickException(node, "threw " + cause, cause);
  }
}
