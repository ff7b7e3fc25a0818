package org.tickwood.engine.reload;

import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.state.TreeState;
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

  /** Puts one round each action that waits for stops, which the reaction to a danger does not. */
  static void holdAll(Context context, TreeState tree) {
    for (NodeState node : tree.stateful()) {
      ActionNode.Working work = node.work();
      if (work != null && tree.machine().layout().waitingActions.get(node.planned().uid())) {
        context.locals[work.local()] = new HeldAction(context, node.planned(), work);
      }
    }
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
    if (stops.earlier().machine.equals(context.machine) && stops.earlier().earlierStops() == null) {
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
