package org.tickwood.analysis;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;

/** The ports of built-in nodes whose meaning neither a habit nor a role states. */
public final class ImplicitPorts {
  private ImplicitPorts() {}

  /** Whether this is the value by which a Switch picks its child. */
  public static boolean isSwitched(PlanNode node, Wire wire) {
    return node.origin() == PlanNode.Origin.BUILT_IN && wire.port().name().equals("variable");
  }

  /** The text that makes a Switch pick the child at a position, if it is written out. */
  public static @Nullable Object caseOf(PlanNode node, int position) {
    return literal(node, "case_" + (position + 1));
  }

  /** The rounds of a Repeat or RetryUntilSuccessful, if they are written out. -1 is endless. */
  public static @Nullable Long rounds(PlanNode node) {
    Wire port = roundsPort(node);
    return port != null && port.literal() instanceof Long rounds ? rounds : null;
  }

  private static @Nullable Wire roundsPort(PlanNode node) {
    return node.has(Habit.REPEATS)
        ? wire(node, node.has(Habit.MASKS_SUCCESS) ? "num_cycles" : "num_attempts")
        : null;
  }

  /** Whether a port names SKIPPED as the node's own answer. */
  public static boolean isToldToSkip(PlanNode node) {
    return node.wires().stream()
        .anyMatch(
            wire -> wire.literal() != null && wire.type().toJava(wire.literal()) == Status.SKIPPED);
  }

  /** Null unless the node is built in and the port has a literal or a default. */
  public static @Nullable Object literal(PlanNode node, String port) {
    Wire wire = wire(node, port);
    return wire == null ? null : wire.literal();
  }

  private static @Nullable Wire wire(PlanNode node, String port) {
    return node.origin() == PlanNode.Origin.BUILT_IN ? node.wire(port) : null;
  }
}
