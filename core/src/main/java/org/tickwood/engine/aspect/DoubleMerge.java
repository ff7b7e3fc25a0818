package org.tickwood.engine.aspect;

import java.util.function.IntUnaryOperator;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Snapshot;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.Move;
import org.tickwood.node.SavedFields;
import org.tickwood.plan.ValueType;

/**
 * The least, greatest or mean of what output ports wrote to a double. That cannot fail, so it is
 * made and published in one step.
 *
 * @param remembered the cell that says how many of the writers' latest values are present
 */
record DoubleMerge(Merge merge, PrivateSlots copies, int remembered) {
  private static final int NONE = 0;
  private static final int SOME = 1;
  private static final int ALL = 2;

  static boolean suits(Merge merge) {
    return merge.result().key().type().equals(ValueType.DOUBLE)
        && !merge.copies().fills()
        && (merge.combiner() instanceof MergeFunction.Extreme
            || merge.combiner() instanceof MergeFunction.Mean);
  }

  static Snapshot.Step step(Merge merge, Layout layout) {
    DoubleMerge doubles = new DoubleMerge(merge, merge.copies(), layout.cells(1));
    layout.onHalt.add(context -> context.state[doubles.remembered] = NONE);
    layout.keeps(merge.copies().parallel(), "remembered", name -> new Restored(name, doubles));
    return merge.copies().count() == 2
        ? new OfTwo(doubles, merge.copies(), merge.combiner())
        : new OfMany(doubles, merge.copies(), merge.combiner());
  }

  /** Values may have been restored, so the first commit must not take the short cut. */
  private record Restored(String name, DoubleMerge doubles) implements StatePart {
    @Override
    public void save(Context context, SavedFields out) {}

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      context.state[doubles.remembered] = SOME;
    }
  }

  private record OfTwo(DoubleMerge doubles, PrivateSlots copies, MergeFunction combiner)
      implements Snapshot.Step {
    @Override
    public int weight() {
      return 400;
    }

    @Override
    public int exit(Context context, int outcome) {
      int first = copies.index(0);
      return copies.hasWritten(context, 0) && copies.hasWritten(context, 1)
          ? doubles.commitAll(
              context, combiner.ofTwo(context.numbers[first], context.numbers[first + 1]), outcome)
          : doubles.commit(context, SOME, outcome);
    }
  }

  private record OfMany(DoubleMerge doubles, PrivateSlots copies, MergeFunction combiner)
      implements Snapshot.Step {
    @Override
    public int weight() {
      return 700;
    }

    /** No child reads its slot, so NaN can mark it as unwritten. It shows in the merged value. */
    @Override
    public int enter(Context context) {
      for (int writer = 0; writer < copies.count(); writer++) {
        context.numbers[copies.index(writer)] = Double.NaN;
      }
      return PROCEED;
    }

    @Override
    public int exit(Context context, int outcome) {
      double merged = combiner.ofNumbers(context.numbers, copies.index(0), copies.count());
      return Double.isNaN(merged)
          ? doubles.commit(context, copies.allWroteAlike(context) ? ALL : SOME, outcome)
          : doubles.commitAll(context, merged, outcome);
    }
  }

  /** The short cut, for when every writer has written, and did so in earlier ticks too. */
  private int commitAll(Context context, double merged, int outcome) {
    boolean goesOn = outcome == Move.RUNNING;
    if (context.state[remembered] != (goesOn ? ALL : NONE)
        || Double.isNaN(merged)
        || !context.overwriteReal(copies.shared().index(), merged)) {
      return commit(context, ALL, outcome);
    }
    context.touch(copies.shared());
    if (goesOn) {
      System.arraycopy(
          context.numbers, copies.index(0), context.numbers, merge.firstLatest(), copies.count());
    }
    return outcome;
  }

  private int commit(Context context, int wrote, int outcome) {
    merge.combine(context);
    context.state[remembered] =
        outcome == Move.RUNNING ? Math.max(wrote, context.state[remembered]) : NONE;
    return merge.commit(context, outcome);
  }
}
