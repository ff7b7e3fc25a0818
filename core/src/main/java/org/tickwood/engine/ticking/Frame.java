package org.tickwood.engine.ticking;

import org.tickwood.event.Observer;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/**
 * The engine's share of a control or decorator: its status, and the clearing of its progress. Both
 * the interpreter and generated code keep these through it.
 *
 * @param progressFrom the first of the cells that are cleared when it finishes or is halted
 */
public record Frame(
    PlanNode planned, Rule rule, int cell, int progressFrom, int progressTo, boolean lingers) {
  /** What {@link #last} gives for a node that is not running. */
  public static final int IDLE = -2;

  /** Stands for the last child in a tick that has ticked none. */
  public static final int NO_CHILD = -1;

  private static final int LINGERING = -1;

  /** The child that was ticked last before the node gave RUNNING. */
  public int last(Context context) {
    return (cell == Node.NO_CELL || (lingers && context.state[cell] == LINGERING))
        ? IDLE
        : (int) context.state[cell] + IDLE;
  }

  /** Whether {@link #last} would give this, for a node that keeps only its status. */
  public boolean wasLast(Context context, int child) {
    return context.state[cell] == (long) child - IDLE;
  }

  int firstMove(Context context) {
    int last = last(context);
    return last == IDLE ? rule.start(context) : rule.resume(context, last);
  }

  /** Passes on the move that followed a child, and counts it if it goes back. */
  public static int counted(int move, Context context, int child) {
    if (move <= child && move >= 0) {
      context.countLoop();
    }
    return move;
  }

  /** The same without a branch on the direction, which no processor could guess for some rules. */
  public static int countedInAnyOrder(int move, Context context, int child) {
    if (move >= 0) {
      context.countLoops((move - child - 1) >>> (Integer.SIZE - 1));
    }
    return move;
  }

  public void suspend(Context context, int last) {
    context.state[cell] = (long) last - IDLE;
  }

  /** Comes after the children have been reset. */
  public void finish(Context context, int outcome) {
    if (lingers && outcome != Move.SKIPPED) {
      context.state[cell] = LINGERING;
    } else {
      clear(context);
    }
  }

  void clear(Context context) {
    if (cell != Node.NO_CELL) {
      context.state[cell] = 0;
    }
    for (int i = progressFrom; i < progressTo; i++) {
      context.state[i] = 0;
    }
  }

  public boolean keepsOnlyItsStatus() {
    return cell != Node.NO_CELL && progressFrom == progressTo && !lingers;
  }

  /** Whether {@link #finish} has anything to do. */
  public boolean hasState() {
    return cell != Node.NO_CELL || progressFrom < progressTo;
  }

  /** Generated code makes this test itself, so that each place has a profile of its own. */
  public static boolean isIdle(Context context, int cell) {
    return context.state[cell] == 0;
  }

  public void resetChild(Context context, int child) {
    NonInlinedCalls.preempt(context, planned, child);
  }

  static void preempt(Context context, PlanNode parent, int child) {
    Observer.Cause cause = context.expiring ? Observer.Cause.TIMER : Observer.Cause.PREEMPTED;
    Halting.reset(context, context.node(parent.children().get(child).uid()), cause, parent);
  }

  public Fault illegal(int move) {
    String what =
        move >= 0
            ? "asked for child " + move + " of " + planned.children().size()
            : move < Move.RUNNING_ALONE
                ? "answered " + move + ", which is no Move"
                : "gave a status that its habits rule out";
    return new Fault("its rule " + what);
  }
}
