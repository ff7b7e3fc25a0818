package org.tickwood.check;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;

/** The ports of built-in nodes whose meaning neither a habit nor a role states. */
final class ImplicitPorts {
  private ImplicitPorts() {}

  /** Whether this is the value by which a Switch picks its child. */
  static boolean isSwitched(PlanNode node, Wire wire) {
    return node.origin() == PlanNode.Origin.BUILT_IN && wire.port().name().equals("variable");
  }

  /** The text that makes a Switch pick the child at a position, if it is written out. */
  static @Nullable Object caseOf(PlanNode node, int position) {
    return literal(node, "case_" + (position + 1));
  }

  /** The rounds of a Repeat or RetryUntilSuccessful, if they are written out. -1 is endless. */
  static @Nullable Long rounds(PlanNode node) {
    Wire port = roundsPort(node);
    return port != null && port.literal() instanceof Long rounds ? rounds : null;
  }

  private static @Nullable Wire roundsPort(PlanNode node) {
    return node.has(Habit.REPEATS)
        ? wire(node, node.has(Habit.MASKS_SUCCESS) ? "num_cycles" : "num_attempts")
        : null;
  }

  /**
   * What a loop may give without ticking its child, for want of rounds; 0 if it always has some.
   */
  static int withoutRounds(PlanNode node) {
    Wire port = roundsPort(node);
    return port != null && (port.key() != null || hasNoRounds(node)) ? repeatsOn(node) : 0;
  }

  /** Whether a parallel node fails if any one child does. */
  static boolean needsEveryChild(PlanNode parallel) {
    return Answers.counts(parallel, "success_count", -1)
        || Objects.equals(literal(parallel, "max_failures"), 1L);
  }

  /** The result on which a node starts its child again without end; 0 if there is none. */
  static int endlessOn(PlanNode node) {
    return Objects.equals(rounds(node), -1L) ? repeatsOn(node) : 0;
  }

  /** Whether the RUNNING that a node gives of its own accord is sure to pass. */
  static boolean onlyPauses(PlanNode node) {
    Long rounds = rounds(node);
    return (rounds != null && rounds > 0)
        || wire(node, "delay_msec") != null
        || (node.origin() == PlanNode.Origin.BUILT_IN && Answers.advance(node) != 0);
  }

  /** Whether a loop gives {@link #repeatsOn} without ticking its child. */
  static boolean hasNoRounds(PlanNode node) {
    Long rounds = rounds(node);
    return rounds != null && rounds <= 0 && rounds != -1;
  }

  static int repeatsOn(PlanNode loop) {
    return loop.has(Habit.MASKS_SUCCESS) ? Answers.SUCCESS : Answers.FAILURE;
  }

  /** Null unless the node is built in and the port has a literal or a default. */
  static @Nullable Object literal(PlanNode node, String port) {
    Wire wire = wire(node, port);
    return wire == null ? null : wire.literal();
  }

  private static @Nullable Wire wire(PlanNode node, String port) {
    return node.origin() == PlanNode.Origin.BUILT_IN ? node.wire(port) : null;
  }
}
