package org.tickwood.engine.aspect;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Halting;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.NonInlinedCalls;
import org.tickwood.engine.ticking.SlowStops;
import org.tickwood.model.Habit;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.HandOver;

/**
 * Lets an action start only once those that it takes over from have been halted and have stopped.
 * It lies inside the action's pre-conditions, to which a waiting action is a running one.
 *
 * @param status the action's status cell
 * @param history the cell with the tick of its last start; the next counts the ticks in a row in
 *     which it has halted something that it had halted in the tick before
 */
public record HandOverGate(
    PlanNode action, HandOver handOver, int status, int history, AtomicBoolean hasLogged)
    implements Aspect {

  private static final int RESTARTS_BEFORE_LOGGING = 2;

  public static Aspect of(Node action, HandOver handOver, Layout layout) {
    layout.gatedActions.set(action.planned().uid());
    return new UnlessRunning(
        new HandOverGate(
            action.planned(), handOver, action.cell(), layout.cells(2), new AtomicBoolean()));
  }

  /** All that a running action pays, and so all that generated code inlines. */
  private record UnlessRunning(HandOverGate gate) implements Aspect {
    @Override
    public int enter(Context context) {
      return Node.isRunning(context, gate.status) && context.state[gate.status] != Node.WAITING
          ? PROCEED
          : NonInlinedCalls.enter(gate, context);
    }

    @Override
    public void halting(Context context) {
      gate.halting(context);
    }
  }

  @Override
  public int enter(Context context) {
    stopWaiting(context);
    // An action that cannot start must not take anything down with it.
    PlanNode stuck = awaited(context, true);
    if (stuck != null) {
      holdBack(context, stuck);
      return Move.FAILURE;
    }
    haltOthers(context);
    PlanNode stopping = awaited(context, false);
    if (stopping != null) {
      context.state[status] = Node.WAITING;
      holdBack(context, stopping);
      return Move.RUNNING;
    }
    context.state[history] = context.ticks;
    return PROCEED;
  }

  /** What a halt ticks is not ticked again, so it is lost and not just late. */
  private void holdBack(Context context, PlanNode stopping) {
    context.heldBack(action, stopping);
    if (context.extras().halting.isUnderWay()) {
      Log.warn(
          ("%s: %s is not called: a halt ticks it only once, and %s at %s is still stopping. Make it"
                  + " an instant action, or give it _waits=\"false\"")
              .formatted(action.span(), action, stopping, stopping.span()),
          null);
    }
  }

  private void haltOthers(Context context) {
    List<PlanNode> tops = handOver.haltsFirst();
    PlanNode halted = null;
    for (int i = 0; i < tops.size(); i++) {
      PlanNode top = tops.get(i);
      // Within a halt, what still runs beside this action is not making way for it.
      if (Node.isRunning(context, context.node(top.uid()).cell())
          && !context.extras().halting.isUnderWay()) {
        Halting.haltEarly(context, top, action);
        halted = top;
      }
    }
    if (halted != null) {
      countRestart(context, halted);
    }
  }

  /** A long action that started in the last tick, and starts again, has ended at once. */
  private void countRestart(Context context, PlanNode halted) {
    long[] state = context.state;
    state[history + 1] = state[history] == context.ticks - 1 ? state[history + 1] + 1 : 0;
    if (state[history + 1] == RESTARTS_BEFORE_LOGGING
        && action.has(Habit.LONG)
        && !hasLogged.getAndSet(true)) {
      Log.warn(
          ("%s: %s keeps ending at once, and so keeps restarting %s at %s, which is halted before"
                  + " each start. Put a condition before it, or, if the two command different"
                  + " things, give each its own _claims")
              .formatted(action.span(), action, halted, halted.span()),
          null);
    }
  }

  /** The first stopping action that this one must wait for. */
  private @Nullable PlanNode awaited(Context context, boolean onlyOverdue) {
    SlowStops stops = context.machine.stops();
    for (int i = stops.next(context, 0); i != SlowStops.NONE; i = stops.next(context, i + 1)) {
      if ((!onlyOverdue || stops.isOverdue(context, i)) && waitsFor(stops.action(i))) {
        return stops.action(i);
      }
    }
    return null;
  }

  private boolean waitsFor(PlanNode other) {
    List<PlanNode> tops = handOver.waitsFor();
    for (int i = 0; i < tops.size(); i++) {
      if (tops.get(i).contains(other)) {
        return !action.hasClaimsApartFrom(other);
      }
    }
    return false;
  }

  /** An action that has not started is not told of a halt. */
  @Override
  public void halting(Context context) {
    stopWaiting(context);
  }

  private void stopWaiting(Context context) {
    if (status != Node.NO_CELL && context.state[status] == Node.WAITING) {
      context.state[status] = 0;
    }
  }
}
