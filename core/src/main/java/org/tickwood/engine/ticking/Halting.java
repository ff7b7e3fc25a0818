package org.tickwood.engine.ticking;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.plan.PlanNode;

/**
 * The halt under way in one agent. A halt always runs to its end: what handlers throw is kept, and
 * thrown once every node below the halted one is idle.
 */
public final class Halting {
  Observer.Cause cause = Observer.Cause.HOST;
  @Nullable PlanNode by;

  /** Set for the last sweep after an error, when nothing new may start. */
  public boolean forbidsTicks;

  private boolean underWay;
  private final List<Throwable> errors = new ArrayList<>();

  public static void reset(
      Context context, Node node, Observer.Cause cause, @Nullable PlanNode by) {
    if (node.isIdle(context)) {
      return;
    }
    Halting halting = context.extras().halting;
    if (halting.underWay) {
      node.reset(context);
      return;
    }
    halting.run(context, node, cause, by);
    if (!halting.errors.isEmpty()) {
      throw NodeFailure.at(node.planned(), halting.errors.remove(0));
    }
  }

  static void note(Context context, PlanNode node, Throwable thrown) {
    context.extras().halting.errors.add(NodeFailure.at(node, thrown));
  }

  public boolean isUnderWay() {
    return underWay;
  }

  private void run(Context context, Node node, Observer.Cause cause, @Nullable PlanNode by) {
    this.cause = cause;
    this.by = by;
    long before = context.version++;
    underWay = true;
    try {
      node.reset(context);
    } finally {
      underWay = false;
    }
    if (!context.machine.snapshots().isEmpty()) {
      context.machine.snapshots().keepWritesSince(context, node.planned(), before);
    }
  }

  /** Halts whatever an error has left running, and returns that error as users see it. */
  static TickException abort(Context context, Throwable thrown) {
    Halting halting = context.extras().halting;
    Machine machine = context.machine;
    machine.snapshots().recover(context);
    List<BranchNode> branches = machine.branches();
    branches.forEach(branch -> branch.markIfAChildRuns(context));
    halting.sweep(context, 1);
    // A node that was ticked while halting may have thrown in turn, leaving others running.
    halting.forbidsTicks = true;
    halting.sweep(context, machine.plan().nodes().size());
    halting.forbidsTicks = false;
    machine.snapshots().recover(context);
    branches.forEach(branch -> branch.frame().clear(context));
    machine.forgetResults(context);

    TickException failure = NodeFailure.forUser(thrown);
    halting.errors.forEach(error -> failure.addSuppressed(NodeFailure.forUser(error)));
    halting.errors.clear();
    return failure;
  }

  private void sweep(Context context, int lastUid) {
    for (int uid = 1; uid <= lastUid; uid++) {
      if (!context.node(uid).isIdle(context)) {
        run(context, context.node(uid), Observer.Cause.ERROR, null);
      }
    }
  }
}
