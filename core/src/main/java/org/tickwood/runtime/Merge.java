package org.tickwood.runtime;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;

/**
 * Combines what several children of a snapshot Parallel wrote to one key. It changes nothing but
 * its result, so that nothing is half done if it, or the merge of another key, fails.
 *
 * @param firstLatest the first of the slots with each writer's latest write in earlier windows
 *     since the Parallel started; absent if it has made none
 */
record Merge(Copies copies, int firstLatest, Slot result, Combiner combiner)
    implements Snapshot.Step {

  static Merge of(Placement place, Copies copies) {
    Key key = copies.shared().key();
    Layout layout = place.layout();
    int firstLatest = layout.slotCount();
    for (int writer = 0; writer < copies.count(); writer++) {
      layout.slot(key, false);
    }
    String function = place.node().isolation().merges().getOrDefault(key, "");
    Merge merge =
        new Merge(
            copies,
            firstLatest,
            layout.buffer(copies.shared(), null),
            Combiner.named(function, place.settings()));
    layout.onHalt.add(merge::forget);
    return merge;
  }

  /** Fills the private slots, and once every merge has succeeded, publishes this one's result. */
  record Commit(Merge merge) implements Snapshot.Step {
    @Override
    public int enter(Context context) {
      return merge.copies.enter(context);
    }

    @Override
    public int exit(Context context, int outcome) {
      merge.copies.publish(context, merge.result);
      if (outcome == Move.RUNNING) {
        merge.remember(context);
      } else {
        merge.forget(context);
      }
      return outcome;
    }
  }

  @Override
  public int exit(Context context, int outcome) {
    int first = copies.index(0);
    if (!allWroteAlike(context)
        || !combineNumbers(context, context.numbers, first, copies.count(), first)) {
      combine(context);
    }
    return outcome;
  }

  /** The usual case, in which the values lie side by side already. */
  private boolean allWroteAlike(Context context) {
    int tag = context.tags[copies.index(0)];
    for (int writer = 0; writer < copies.count(); writer++) {
      if (!copies.hasWritten(context, writer) || context.tags[copies.index(writer)] != tag) {
        return false;
      }
    }
    return true;
  }

  /**
   * False unless the numbers and their merge are plain ones of the sort of the slot {@code like}.
   */
  private boolean combineNumbers(Context context, double[] numbers, int from, int count, int like) {
    double merged = combiner.ofNumbers(numbers, from, count);
    if (context.sort(like) == Blackboard.REAL ? Double.isNaN(merged) : merged != (long) merged) {
      return false;
    }
    context.copyTyped(like, result.index());
    context.numbers[result.index()] = merged;
    stamp(context);
    return true;
  }

  private void combine(Context context) {
    double[] numbers = context.samples(copies.count());
    boolean written = false;
    boolean alike = true;
    int present = 0;
    int last = -1;
    for (int writer = 0; writer < copies.count(); writer++) {
      written |= copies.hasWritten(context, writer);
      int source = source(context, writer);
      if (context.sort(source) > Blackboard.EMPTY) {
        alike &= last < 0 || context.tags[source] == context.tags[last];
        numbers[present++] = context.numbers[source];
        last = source;
      }
    }
    if (written && !(alike && present > 0 && combineNumbers(context, numbers, 0, present, last))) {
      combineValues(context);
    }
  }

  private int source(Context context, int writer) {
    return copies.hasWritten(context, writer) ? copies.index(writer) : firstLatest + writer;
  }

  private void combineValues(Context context) {
    List<Combiner.Value> values = new ArrayList<>();
    for (int writer = 0; writer < copies.count(); writer++) {
      int source = source(context, writer);
      Object stored = context.stored(source);
      if (stored != null) {
        values.add(new Combiner.Value(context.type(source), stored));
      }
    }
    if (values.isEmpty()) {
      // Every child that wrote the entry has removed it.
      context.tags[result.index()] &= Blackboard.WATCHED;
      context.numbers[result.index()] = Double.NaN;
    } else {
      Combiner.Value merged = combiner.ofValues(values, result.key(), context.machine.types());
      context.put(result.index(), merged.type(), merged.stored());
    }
    stamp(context);
  }

  private void stamp(Context context) {
    context.touch(result);
    if (copies.sharesHistory()) {
      countAboveAll(context);
    }
  }

  /** The merged value is news to every child, whatever count of writes it has seen. */
  private void countAboveAll(Context context) {
    long most = 0;
    for (int writer = 0; writer < copies.count(); writer++) {
      most = Math.max(most, context.state[copies.history(writer) + 1]);
    }
    context.state[result.history() + 1] =
        Math.max(most, context.state[copies.shared().history() + 1]) + 1;
  }

  private void remember(Context context) {
    for (int writer = 0; writer < copies.count(); writer++) {
      if (copies.hasWritten(context, writer)) {
        context.copyTyped(copies.index(writer), firstLatest + writer);
      }
    }
  }

  private void forget(Context context) {
    for (int writer = 0; writer < copies.count(); writer++) {
      context.tags[firstLatest + writer] &= Blackboard.WATCHED;
    }
  }
}
