package org.tickwood.engine.aspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.state.EntryValues;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Snapshot;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.Move;
import org.tickwood.node.SavedFields;
import org.tickwood.plan.Key;

/**
 * Combines what several children of a snapshot Parallel wrote to one key. It changes nothing but
 * its result, so that nothing is half done if it, or the merge of another key, fails.
 *
 * @param firstLatest the first of the slots with each writer's latest write in earlier windows
 *     since the Parallel started; absent if it has made none
 */
record Merge(PrivateSlots copies, int firstLatest, Slot result, MergeFunction combiner) {

  static Merge of(Placement place, PrivateSlots copies) {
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
            MergeFunction.named(function, place.settings()));
    layout.onHalt.add(merge::forget);
    layout.keeps(place.node(), "merge_" + key.name(), name -> new Saved(name, merge));
    return merge;
  }

  /** The writers' latest values, each under the number of its child. */
  private record Saved(String prefix, Merge merge) implements StatePart {
    /** A value that was written to a key of another type would not fit. */
    @Override
    public String name() {
      return prefix + " " + key().type();
    }

    @Override
    public void save(Context context, SavedFields out) {
      for (int writer = 0; writer < merge.copies.count(); writer++) {
        Object latest = EntryValues.capture(context, merge.firstLatest + writer, key());
        if (latest != null) {
          out.put(valueName(childOf(context, writer)), latest);
        }
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      for (int writer = 0; writer < merge.copies.count(); writer++) {
        String name = valueName(earlierPlace.applyAsInt(childOf(context, writer)));
        if (in.has(name)) {
          EntryValues.apply(context, merge.firstLatest + writer, key(), in.get(name, Object.class));
        }
      }
    }

    private Key key() {
      return merge.result.key();
    }

    private String valueName(int child) {
      return prefix + "_from_" + (child + 1);
    }

    private int childOf(Context context, int writer) {
      Slot own = context.machine.layout().slots.get(merge.copies.index(writer));
      return Objects.requireNonNull(own.seenBy()).position();
    }
  }

  /** Fills the private slots, and once every merge has succeeded, publishes this one's result. */
  record Commit(Merge merge) implements Snapshot.Step {
    @Override
    public int weight() {
      return merge.copies.weight() + 400;
    }

    @Override
    public int enter(Context context) {
      return merge.copies.enter(context);
    }

    @Override
    public int exit(Context context, int outcome) {
      return merge.commit(context, outcome);
    }
  }

  /** Publishes the result, and keeps the writers' values for as long as the Parallel runs. */
  int commit(Context context, int outcome) {
    copies.publish(context, result);
    if (outcome == Move.RUNNING) {
      remember(context);
    } else {
      forget(context);
    }
    return outcome;
  }

  /** This merge as a step. One of two writers needs no loop, so it folds into generated code. */
  Snapshot.Step step() {
    return copies.count() == 2 ? new OfTwo(this) : new OfMany(this);
  }

  // Both take a short cut when every writer has just written a number, all of one sort and type.

  private record OfTwo(Merge merge) implements Snapshot.Step {
    @Override
    public int weight() {
      return 700;
    }

    @Override
    public int exit(Context context, int outcome) {
      PrivateSlots copies = merge.copies;
      int first = copies.index(0);
      double[] numbers = context.numbers;
      if (!(copies.hasWritten(context, 0)
          && copies.hasWritten(context, 1)
          && context.tags[first] == context.tags[first + 1]
          && merge.accept(
              context, merge.combiner.ofTwo(numbers[first], numbers[first + 1]), first))) {
        merge.combine(context);
      }
      return outcome;
    }
  }

  private record OfMany(Merge merge) implements Snapshot.Step {
    @Override
    public int exit(Context context, int outcome) {
      PrivateSlots copies = merge.copies;
      int first = copies.index(0);
      if (!(copies.allWroteAlike(context)
          && merge.accept(
              context, merge.combiner.ofNumbers(context.numbers, first, copies.count()), first))) {
        merge.combine(context);
      }
      return outcome;
    }
  }

  /** Makes a number the result, unless it is no plain one of the sort that a slot holds. */
  private boolean accept(Context context, double merged, int like) {
    if (context.sort(like) == Blackboard.REAL
        ? Double.isNaN(merged)
        : merged != (long) merged || !combiner.showsFraction(merged, copies.count())) {
      return false;
    }
    context.copyQuickly(like, result.index());
    context.numbers[result.index()] = merged;
    stamp(context);
    return true;
  }

  void combine(Context context) {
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
    if (written
        && !(alike
            && present > 0
            && accept(context, combiner.ofNumbers(numbers, 0, present), last))) {
      combineValues(context);
    }
  }

  private int source(Context context, int writer) {
    return copies.hasWritten(context, writer) ? copies.index(writer) : firstLatest + writer;
  }

  private void combineValues(Context context) {
    List<MergeFunction.Value> values = new ArrayList<>();
    for (int writer = 0; writer < copies.count(); writer++) {
      int source = source(context, writer);
      Object stored = context.stored(source);
      if (stored != null) {
        values.add(new MergeFunction.Value(context.type(source), stored));
      }
    }
    if (values.isEmpty()) {
      // Every child that wrote the entry has removed it.
      context.tags[result.index()] &= Blackboard.WATCHED;
      context.numbers[result.index()] = Double.NaN;
    } else {
      MergeFunction.Value merged = combiner.ofValues(values, result.key(), context.machine.types());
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
        context.copyQuickly(copies.index(writer), firstLatest + writer);
      }
    }
  }

  private void forget(Context context) {
    for (int writer = 0; writer < copies.count(); writer++) {
      context.tags[firstLatest + writer] &= Blackboard.WATCHED;
    }
  }
}
