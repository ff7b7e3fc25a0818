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

  /** The nodes that an error has left running although their rules have given their results. */
  final List<PlanNode> finishedRules = new ArrayList<>();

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

  /** Halts a subtree ahead of its parent, which would do so once the successor has been ticked. */
  public static void haltEarly(Context context, PlanNode top, PlanNode successor) {
    List<Snapshot> closed = context.machine.snapshots().aroundOnly(top, successor);
    Snapshot.move(context, List.of(), closed);
    reset(context, context.node(top.uid()), Observer.Cause.PREEMPTED, top.parent());
    Snapshot.move(context, closed, List.of());
  }

  /** Halts one subtree between two ticks, and leaves the nodes above it running. */
  public static void haltForHost(Context context, PlanNode top) {
    if (!context.node(top.uid()).isIdle(context)) {
      List<Snapshot> around = context.machine.snapshots().around(top);
      Snapshot.move(context, List.of(), around);
      reset(context, context.node(top.uid()), Observer.Cause.HOST, null);
      Snapshot.move(context, around, List.of());
    }
  }

  static void note(Context context, PlanNode node, Throwable thrown) {
    context.extras().halting.errors.add(NodeFailure.at(node, thrown));
  }

  public boolean isUnderWay() {
    return underWay;
  }

  private void run(Context context, Node node, Observer.Cause cause, @Nullable PlanNode by) {
    long before = begin(context, cause, by);
    try {
      node.reset(context);
    } finally {
      underWay = false;
    }
    keepWrites(context, node.planned(), before);
  }

  /** Returns the version from before the halt. */
  private long begin(Context context, Observer.Cause cause, @Nullable PlanNode by) {
    context.stir();
    this.cause = cause;
    this.by = by;
    underWay = true;
    return context.version++;
  }

  private static void keepWrites(Context context, PlanNode halted, long before) {
    if (!context.machine.snapshots().isEmpty()) {
      context.machine.snapshots().keepWritesSince(context, halted, before);
    }
  }

  /** Halts whatever an error has left running, and returns that error as users see it. */
  static TickException abort(Context context, Throwable thrown) {
    Halting halting = context.extras().halting;
    Machine machine = context.machine;
    machine.snapshots().recover(context);
    if (thrown instanceof NodeFailure failure && failure.interrupted != null) {
      halting.unwindTick(context, failure, failure.interrupted);
    }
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
    halting.finishedRules.clear();
    return failure;
  }

  private void unwindTick(Context context, NodeFailure failure, PlanNode innermost) {
    SnapshotRecovery snapshots = context.machine.snapshots();
    snapshots.dropPendingWrites(context);
    long before = begin(context, Observer.Cause.ERROR, null);
    try {
      unwind(context, failure, null);
    } finally {
      underWay = false;
    }
    keepWrites(context, innermost, before);
    snapshots.recover(context);
  }

  /**
   * Halts the rules that began in the ticks which an error has cut short, innermost first. They
   * have not given RUNNING yet, so no other halt would find them.
   *
   * @param top the ancestor that made those ticks while it was being halted; null for a whole tick
   */
  public void unwind(Context context, NodeFailure failure, @Nullable PlanNode top) {
    NodeFailure.Stage stage = failure.stage;
    int last = Frame.NO_CHILD;
    for (PlanNode node = failure.interrupted;
        node != null && !node.equals(top);
        node = node.parent()) {
      if (stage != NodeFailure.Stage.OUTSIDE_RULE) {
        BranchNode branch = (BranchNode) context.node(node.uid()).unwrapped();
        branch.markIfAChildRuns(context);
        if (stage == NodeFailure.Stage.RULE_FINISHED) {
          finishedRules.add(node);
        } else if (!Node.isRunning(context, branch.cell())) {
          branch.reset(context, last);
        }
      }
      stage = NodeFailure.Stage.IN_RULE;
      last = node.position();
    }
    failure.interrupted = null;
  }

  private void sweep(Context context, int lastUid) {
    for (int uid = 1; uid <= lastUid; uid++) {
      if (!context.node(uid).isIdle(context)) {
        run(context, context.node(uid), Observer.Cause.ERROR, null);
      }
    }
  }
}
