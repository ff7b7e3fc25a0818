package org.tickwood.engine.ticking;

import java.util.function.UnaryOperator;
import org.tickwood.plan.PlanNode;

/**
 * An executable node, shared by every agent. There are four shapes, and the interpreter is their
 * {@code tick} methods.
 */
public abstract sealed class Node extends Tickable
    permits ConditionNode, ActionNode, BranchNode, WrappedNode {
  /** A node that can never be RUNNING keeps no status. */
  public static final int NO_CELL = -1;

  /** A status that says "running" to the tree, although the action has yet to be started. */
  public static final long WAITING = Long.MAX_VALUE;

  private final PlanNode planned;
  private final int outcomes;
  private final int cell;

  Node(PlanNode planned, int outcomes, int cell) {
    this.planned = planned;
    this.outcomes = outcomes;
    this.cell = cell;
  }

  public final PlanNode planned() {
    return planned;
  }

  /** The statuses that it can give. SUCCESS and FAILURE are always among them. */
  public final int outcomes() {
    return outcomes;
  }

  /** The state cell of its status: 0 when idle, above 0 when running, below 0 when it lingers. */
  public final int cell() {
    return cell;
  }

  /** Whether it may be anything but idle after it has finished. */
  public boolean lingers() {
    return false;
  }

  public static boolean isRunning(Context context, int cell) {
    return cell != NO_CELL && context.state[cell] > 0;
  }

  public final boolean isIdle(Context context) {
    return cell == NO_CELL || context.state[cell] == 0;
  }

  /** Makes a node that is not idle so. It never throws: errors go to the context's Halting. */
  abstract void reset(Context context);

  /** The node inside all its aspects. */
  public Node unwrapped() {
    return this;
  }

  /** The same node over other children. */
  public abstract Node withChildren(UnaryOperator<Node> change);
}
