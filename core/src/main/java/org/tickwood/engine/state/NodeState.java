package org.tickwood.engine.state;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.DelegatingAction;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Machine;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.SlowStops;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.Move;
import org.tickwood.node.Resumable;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/**
 * All that an agent keeps for one node: whether it runs, and its parts.
 *
 * @param label names it in a saved file
 * @param node without its aspects
 */
public record NodeState(String label, Node node, List<StatePart> parts) {
  private static final String RUNNING = "running";
  private static final String LAST_CHILD = "last_child";
  private static final String FINISHED = "finished";
  private static final String STARTING = "starting";
  private static final String ACTION = "action";

  public PlanNode planned() {
    return node.planned();
  }

  /** Null unless it is a control or a decorator, or a leaf that follows a rule. */
  public @Nullable Frame frame() {
    return node instanceof BranchNode branch ? branch.frame() : null;
  }

  /** Null unless it is a long action. */
  public ActionNode.@Nullable Working work() {
    return node instanceof ActionNode leaf && leaf.action() instanceof ActionNode.Working work
        ? work
        : null;
  }

  public boolean isRunning(Context context) {
    return Node.isRunning(context, node.cell());
  }

  public boolean isIdle(Context context) {
    return node.isIdle(context);
  }

  public boolean isWaiting(Context context) {
    return isRunning(context) && context.state[node.cell()] == Node.WAITING;
  }

  /** A leaf that follows a rule, such as Sleep, can wait only behind a gate. */
  public boolean canWait(Machine machine) {
    return work() != null || machine.layout().gatedActions.get(planned().uid());
  }

  /** Whether there is ever anything to save. */
  boolean hasState() {
    return node.cell() != Node.NO_CELL || !parts.isEmpty();
  }

  /** Writes nothing for a node that is as in a new agent. */
  public void save(Context context, Fields out) {
    Frame frame = frame();
    ActionNode.Working work = work();
    if (work != null) {
      saveAction(context, work, out);
    } else if (isWaiting(context)) {
      out.put(STARTING, true);
    } else if (frame != null && isRunning(context)) {
      out.put(RUNNING, true);
      if (frame.last(context) != Frame.NO_CHILD) {
        out.put(LAST_CHILD, frame.last(context) + 1);
      }
    } else if (!isIdle(context)) {
      out.put(FINISHED, true);
    }
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).save(context, out);
    }
  }

  private void saveAction(Context context, ActionNode.Working work, Fields out) {
    SlowStops stops = context.machine.stops();
    boolean isAtWork = work.hasStarted(context) || stops.isStopping(context, planned());
    boolean resumes = false;
    Resumable action = isAtWork ? DelegatingAction.toSave(work.of(context)) : null;
    if (action != null) {
      resumes = work.hasStarted(context);
      if (resumes) {
        out.put(RUNNING, true);
      }
      stops.save(context, planned(), out);
      Fields own = out.nested();
      action.save(own);
      out.put(ACTION, own);
    }
    if (!resumes && isRunning(context)) {
      out.put(STARTING, true);
    }
  }

  /** Reads that into a new agent. Its parent must have been restored before. */
  public void restore(Context context, Fields in) {
    Frame frame = frame();
    ActionNode.Working work = work();
    if (work != null) {
      restoreAction(context, work, in);
    } else if (frame != null && node.cell() != Node.NO_CELL) {
      restoreRule(context, frame, in);
    }
    PlanNode parent = planned().parent();
    if (!isIdle(context) && parent != null && context.node(parent.uid()).isIdle(context)) {
      throw new Fault("it is at work, but its parent is not running");
    }
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).restore(context, in, IntUnaryOperator.identity());
    }
  }

  private void restoreRule(Context context, Frame frame, Fields in) {
    if (isSet(in, RUNNING)) {
      int last = in.has(LAST_CHILD) ? in.getInt(LAST_CHILD) : 0;
      if (last < 0 || last > planned().children().size()) {
        throw new Fault("it has no child number " + last);
      }
      frame.suspend(context, last - 1);
    } else if (isSet(in, FINISHED)) {
      frame.finish(context, Move.SUCCESS);
    } else if (isSet(in, STARTING) && canWait(context.machine)) {
      context.state[node.cell()] = Node.WAITING;
    }
  }

  /** An action that can no longer restore itself starts again. */
  private void restoreAction(Context context, ActionNode.Working work, Fields in) {
    if (isSet(in, STARTING) || isSet(in, RUNNING)) {
      context.state[work.cell()] = Node.WAITING;
    }
    Resumable action =
        in.has(ACTION) ? DelegatingAction.toRestore(work.of(context), context) : null;
    if (action != null) {
      action.restore(in.get(ACTION, Fields.class));
      context.machine.stops().restore(context, planned(), in);
      if (isSet(in, RUNNING)) {
        context.state[work.cell()] = ActionNode.Working.STARTED;
      }
    }
  }

  private static boolean isSet(Fields in, String name) {
    return in.has(name) && in.getBoolean(name);
  }
}
