package org.tickwood.engine.ticking;

import java.util.Objects;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/** Tells observers of one node at once, and lets debuggers force its result. */
record NodeReporter(PlanNode node, int cell) implements Aspect {
  @Override
  public int enter(Context context) {
    Observers observers = Objects.requireNonNull(context.observers);
    Status forced = observers.entered(node);
    return forced == null ? PROCEED : report(observers, force(context, forced));
  }

  @Override
  public int exit(Context context, int outcome) {
    Observers observers = Objects.requireNonNull(context.observers);
    Status forced = observers.forcedAfter(node, Outcomes.status(outcome));
    return report(observers, forced == null ? outcome : force(context, forced));
  }

  private int force(Context context, Status forced) {
    if (Node.isRunning(context, cell)) {
      Halting.reset(context, context.node(node.uid()), Observer.Cause.HOST, null);
    }
    return Move.give(forced);
  }

  private int report(Observers observers, int outcome) {
    observers.returned(node, Outcomes.status(outcome));
    return outcome;
  }

  @Override
  public void halted(Context context) {
    reportHalt(context, node);
  }

  static void reportHalt(Context context, PlanNode node) {
    Halting halting = context.extras().halting;
    Objects.requireNonNull(context.observers)
        .tell((observer, own, halt) -> observer.halted(own, halt.cause, halt.by), node, halting);
  }
}
