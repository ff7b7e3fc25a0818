package org.tickwood.runtime;

import java.util.Objects;
import org.tickwood.event.TickException;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/** Carries whatever a node threw up to the top of the tick, with that node. */
public final class Located extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient PlanNode node;

  private Located(PlanNode node, Throwable cause) {
    super(null, cause, false, false);
    this.node = node;
  }

  /** The innermost node is the one at fault, so what is located already stays as it is. */
  static Located at(PlanNode node, Throwable thrown) {
    return thrown instanceof Located located ? located : new Located(node, thrown);
  }

  /** For generated code, in the order in which its handlers have the arguments. */
  public static Located at(Throwable thrown, int uid, Context context) {
    return at(context.node(uid).planned(), thrown);
  }

  static TickException forUser(Throwable thrown) {
    PlanNode node = thrown instanceof Located located ? located.node : null;
    Throwable cause = node == null ? thrown : Objects.requireNonNull(thrown.getCause());
    return cause instanceof Fault
        ? new TickException(node, String.valueOf(cause.getMessage()), null)
        : new TickException(node, "threw " + cause, cause);
  }
}
