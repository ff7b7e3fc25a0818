package org.tickwood.engine.ticking;

import java.util.Objects;
import org.tickwood.event.Observer;
import org.tickwood.event.batch.BatchObserver;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/**
 * Tells observers of one node, and lets debuggers force its result.
 *
 * @param visit the node's entry, as a batch has it
 */
record NodeReporter(PlanNode node, int cell, int visit) implements Aspect {
  NodeReporter(PlanNode node, int cell) {
    this(node, cell, node.uid() << BatchObserver.UID_SHIFT);
  }

  @Override
  public int enter(Context context) {
    Observers observers = context.observers;
    return observers != null && observers.defer(visit) ? PROCEED : enterAtOnce(context);
  }

  /** An outcome is minus one, less the ordinal of its status. */
  @Override
  public int exit(Context context, int outcome) {
    Observers observers = context.observers;
    return observers != null && observers.defer(visit - outcome)
        ? outcome
        : exitAtOnce(context, outcome);
  }

  private int enterAtOnce(Context context) {
    Observers observers = Objects.requireNonNull(context.observers);
    Status forced = observers.entered(node);
    return forced == null ? PROCEED : report(observers, force(context, forced));
  }

  private int exitAtOnce(Context context, int outcome) {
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
    Halting halting = context.extras().halting;
    Objects.requireNonNull(context.observers)
        .tell((observer, own, halt) -> observer.halted(own, halt.cause, halt.by), node, halting);
  }
}
