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
    private static final int STARTED = 1;

    @Override
    public Status tick(Tick tick) {
      Context context = (Context) tick;
      LongAction work = of(context);
      Status status = context.state[cell] != 0 ? work.running(tick) : start(work, context);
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

    /** The cast to a constant class lets the JIT inline the hooks. */
    public LongAction of(Context context) {
      return Objects.requireNonNull(type.cast(context.locals[local]));
    }

    boolean hasStarted(Context context) {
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

  @Override
  void reset(Context context) {
    context.state[cell()] = 0;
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
