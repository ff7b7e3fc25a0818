package org.tickwood.engine.ticking;

import org.tickwood.event.batch.BatchObserver;
import org.tickwood.plan.PlanNode;

/**
 * Adds one node's visits to the batch, while every observer takes batches. It is inlined three
 * times at each node, so it does nothing but the store: {@link Observers} sees to the room.
 *
 * @param visit the node's entry, as a batch has it
 */
@SuppressWarnings("NullAway") // Only an observed agent ticks it.
record VisitRecorder(PlanNode node, int visit) implements Aspect {
  VisitRecorder(PlanNode node) {
    this(node, node.uid() << BatchObserver.UID_SHIFT);
  }

  @Override
  public int enter(Context context) {
    Observers observers = context.observers;
    observers.batch[observers.batched++] = visit;
    return PROCEED;
  }

  /** An outcome is minus one, less the ordinal of its status. */
  @Override
  public int exit(Context context, int outcome) {
    Observers observers = context.observers;
    observers.batch[observers.batched++] = visit - outcome;
    return outcome;
  }

  @Override
  public boolean mayAnswer() {
    return false;
  }

  @Override
  public void halted(Context context) {
    NodeReporter.reportHalt(context, node);
  }
}
