package org.tickwood.engine.reload;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.ActionProxy;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.EarlierStops;
import org.tickwood.engine.ticking.Node;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;

/**
 * Keeps a long action from being called while one that a reload or a restore has halted is still
 * stopping. It does for those stops what a tree's own gates do for the stops within it.
 */
final class HeldAction implements ActionProxy {
  private final LongAction action;
  private final PlanNode node;
  private final ActionNode.Working work;

  /** Set for a restored action, which counts as running although nothing has called it yet. */
  private boolean isYetToResume;

  private HeldAction(Context context, PlanNode node, ActionNode.Working work) {
    this.action = work.of(context);
    this.node = node;
    this.work = work;
    this.isYetToResume = work.hasStarted(context);
  }

  /** Puts one round an action that waits for stops, which the reaction to a danger does not. */
  static void hold(Context context, NodeState node) {
    ActionNode.Working work = node.work();
    if (work != null && context.machine.layout().waitingActions.get(node.planned().uid())) {
      new HeldAction(context, node.planned(), work).install(context, work);
    }
  }

  boolean isYetToResume() {
    return isYetToResume;
  }

  @Override
  public LongAction target() {
    return action;
  }

  @Override
  public Status start(Tick tick) {
    Context context = (Context) tick;
    Status instead = holdBack(context);
    if (instead == Status.RUNNING) {
      context.state[work.cell()] = Node.WAITING;
    }
    return instead != null ? instead : action.start(tick);
  }

  @Override
  public Status running(Tick tick) {
    Status instead = isYetToResume ? holdBack((Context) tick) : null;
    isYetToResume = instead == Status.RUNNING;
    return instead != null ? instead : action.running(tick);
  }

  /** What the node gives without a call; null if the action may be called. */
  private @Nullable Status holdBack(Context context) {
    EarlierStops stops = context.earlierStops();
    if (stops == null) {
      context.locals[work.local()] = action;
      return null;
    }
    PlanNode stuck = stops.awaitedBy(node, true);
    PlanNode stopping = stuck != null ? stuck : stops.awaitedBy(node, false);
    if (stopping == null) {
      return null;
    }
    // Observers know only the nodes of the present tree.
    List<PlanNode> present = context.machine.plan().nodes();
    if (stopping.uid() <= present.size() && present.get(stopping.uid() - 1).equals(stopping)) {
      context.heldBack(node, stopping);
    }
    return stuck != null ? Status.FAILURE : Status.RUNNING;
  }

  @Override
  public void halted(Tick tick) {
    isYetToResume = false;
    action.halted(tick);
  }

  @Override
  public long waitNanos(View view) {
    return isYetToResume || !work.hasStarted(Context.of(view)) ? 0 : action.waitNanos(view);
  }

  @Override
  public boolean isStopping(View view) {
    return action.isStopping(view);
  }
}
