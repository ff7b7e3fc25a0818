package org.tickwood.engine.ticking;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;

/** A leaf that may write. */
public final class ActionNode extends Node {
  private final Action action;

  public ActionNode(PlanNode planned, Action action) {
    super(
        planned,
        action instanceof Working ? Outcomes.FINISHED_OR_RUNNING : Outcomes.FINISHED,
        action instanceof Working working ? working.cell() : NO_CELL);
    this.action = action;
  }

  /** Drives the hooks of each agent's own {@link LongAction}. */
  public record Working(int cell, int local, Class<? extends LongAction> type) implements Action {
    public static final long STARTED = 1;

    @Override
    public Status tick(Tick tick) {
      Context context = (Context) tick;
      Object own = context.locals[local];
      // The cast to a constant class lets the JIT inline the hooks.
      return type.isInstance(own)
          ? drive(Objects.requireNonNull(type.cast(own)), context)
          : NonInlinedCalls.driveProxy(this, context);
    }

    Status driveProxy(Context context) {
      return drive(of(context), context);
    }

    private Status drive(LongAction work, Context context) {
      Status status = context.state[cell] == STARTED ? work.running(context) : start(work, context);
      if (status != Status.RUNNING && (status == Status.SUCCESS || status == Status.FAILURE)) {
        context.state[cell] = 0;
      }
      return status;
    }

    private Status start(LongAction work, Context context) {
      // Marked first, so that an action whose own hook throws is still halted.
      context.state[cell] = STARTED;
      return work.start(context);
    }

    /** The agent's own object, or an {@link ActionProxy} for it. */
    public LongAction of(Context context) {
      return (LongAction) Objects.requireNonNull(context.locals[local]);
    }

    public long waitNanos(Context context) {
      Object own = context.locals[local];
      return type.isInstance(own)
          ? Objects.requireNonNull(type.cast(own)).waitNanos(context.view)
          : of(context).waitNanos(context.view);
    }

    public boolean hasStarted(Context context) {
      return context.state[cell] == STARTED;
    }

    /** Whether its class says for itself when it has stopped. */
    public boolean mayStopSlowly() {
      return overrides(type, "isStopping");
    }

    /** Whether a class has its own version of one of the questions that take a view. */
    public static boolean overrides(Class<?> type, String question) {
      try {
        return type.getMethod(question, View.class).getDeclaringClass() != LongAction.class;
      } catch (NoSuchMethodException impossible) {
        throw new IllegalStateException(impossible);
      }
    }
  }

  public Action action() {
    return action;
  }

  @Override
  public int tick(Context context) {
    try {
      return Outcomes.ofAction(action.tick(context), outcomes());
    } catch (Throwable thrown) {
      throw NodeFailure.inTick(planned(), NodeFailure.Stage.OUTSIDE_RULE, thrown);
    }
  }

  /** An action that has not started is not told of a halt. */
  @Override
  void reset(Context context) {
    boolean hasStarted = ((Working) action).hasStarted(context);
    context.state[cell()] = 0;
    if (!hasStarted) {
      return;
    }
    try {
      ((Working) action).of(context).halted(context);
    } catch (Throwable thrown) {
      Halting.note(context, planned(), thrown);
    }
    context.machine.stops().afterHalt(context, planned());
  }

  @Override
  public Node withChildren(UnaryOperator<Node> change) {
    return this;
  }
}
