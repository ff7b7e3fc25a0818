package org.tickwood.engine.ticking;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.TickException;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/** Carries whatever a node threw up to the top of the tick, with that node. */
public final class NodeFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** How far a node's tick had come when an error cut it short. */
  public enum Stage {
    /**
     * In a leaf or an aspect. If the node has a rule, that has not begun, or its move is carried
     * out.
     */
    OUTSIDE_RULE,
    /** The rule has begun, and has not given its result. */
    IN_RULE,
    /** The rule has given its result, and its children were being halted. */
    RULE_FINISHED
  }

  private static final List<Stage> STAGES = List.of(Stage.values());

  private final transient PlanNode node;

  /** The innermost node that was being ticked. After a halt's error it is not the one at fault. */
  transient @Nullable PlanNode interrupted;

  Stage stage = Stage.OUTSIDE_RULE;

  private NodeFailure(PlanNode node, Throwable cause) {
    super(null, cause, false, false);
    this.node = node;
  }

  /** The innermost node is the one at fault, so what is located already stays as it is. */
  public static NodeFailure at(PlanNode node, Throwable thrown) {
    return thrown instanceof NodeFailure located ? located : new NodeFailure(node, thrown);
  }

  /** As {@link #at}, for what is caught in a node's tick. */
  static NodeFailure inTick(PlanNode node, Stage stage, Throwable thrown) {
    NodeFailure failure = at(node, thrown);
    if (failure.interrupted == null) {
      failure.interrupted = node;
      failure.stage = stage;
    }
    return failure;
  }

  /** One number for a node and a stage, which is all that a handler of generated code holds. */
  public static int site(PlanNode node, Stage stage) {
    return node.uid() * STAGES.size() + STAGES.indexOf(stage);
  }

  /** For generated code, in the order in which its handlers have the arguments. */
  public static NodeFailure atSite(Throwable thrown, int site, Context context) {
    Node node = context.node(site / STAGES.size());
    if (MethodLeaf.of(node) != null) {
      MethodLeaf.keepInterrupt(thrown);
    }
    return inTick(node.planned(), STAGES.get(site % STAGES.size()), thrown);
  }

  public static TickException forUser(Throwable thrown) {
    PlanNode node = thrown instanceof NodeFailure located ? located.node : null;
    Throwable cause = node == null ? thrown : Objects.requireNonNull(thrown.getCause());
    return cause instanceof Fault
        ? new TickException(node, String.valueOf(cause.getMessage()), null)
        : new TickException(node, "threw " + cause, cause);
  }
}
