package org.tickwood.engine.aspect;

import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Snapshot;
import org.tickwood.plan.PlanNode;

/**
 * The private slots of one key under one snapshot Parallel. They lie side by side, one for each
 * child that writes it. As a step of its own it serves a key with one writer.
 *
 * @param fills whether a child could tell that its slot is not like the shared one
 */
record PrivateSlots(
    Slot shared, Slot first, int count, boolean fills, int window, PlanNode parallel)
    implements Snapshot.Step {
  int index(int writer) {
    return first.index() + writer;
  }

  int history(int writer) {
    return first.history() + Slot.HISTORY_CELLS * writer;
  }

  boolean hasWritten(Context context, int writer) {
    return context.state[history(writer)] > context.state[window];
  }

  boolean allWroteAlike(Context context) {
    long since = context.state[window];
    int tag = context.tags[index(0)];
    boolean all = true;
    for (int writer = 0; writer < count; writer++) {
      all &= context.state[history(writer)] > since && context.tags[index(writer)] == tag;
    }
    return all;
  }

  /** Whether a child may be looking at the key's version or counting its writes. */
  boolean sharesHistory() {
    return fills && shared.counted();
  }

  @Override
  public int enter(Context context) {
    if (fills) {
      // A single writer needs no loop, and so folds into generated code.
      fill(context, 0);
      for (int writer = 1; writer < count; writer++) {
        fill(context, writer);
      }
    }
    return PROCEED;
  }

  private void fill(Context context, int writer) {
    context.copyQuickly(shared.index(), index(writer));
    if (shared.counted()) {
      System.arraycopy(
          context.state, shared.history(), context.state, history(writer), Slot.HISTORY_CELLS);
    }
  }

  @Override
  public int weight() {
    return fills ? 400 : 200;
  }

  @Override
  public int exit(Context context, int outcome) {
    publish(context, first);
    return outcome;
  }

  /** Makes a slot's value the shared one, if it was written in this window. It cannot fail. */
  void publish(Context context, Slot source) {
    if (context.state[source.history()] <= context.state[window]) {
      return;
    }
    if (!context.copyNumber(source.index(), shared)) {
      publishOther(context, source.index());
    }
    if (sharesHistory()) {
      // A child that has counted its own writes must not take their commit for a new one.
      context.state[shared.history() + 1] = context.state[source.history() + 1];
    }
  }

  private void publishOther(Context context, int source) {
    if (context.sort(source) == Blackboard.ABSENT) {
      context.remove(shared, parallel);
    } else {
      context.copy(source, shared.index());
      context.changed(shared, parallel);
    }
  }
}
