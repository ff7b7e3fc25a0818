package org.tickwood.codegen;

import org.tickwood.runtime.BranchNode;
import org.tickwood.runtime.Context;
import org.tickwood.runtime.Frame;
import org.tickwood.runtime.Located;
import org.tickwood.runtime.Tickable;

/** A node with more children than one method can hold, each run of them in a class of its own. */
final class Wide extends Tickable {
  /** Ticks children for as long as the moves stay within its run. */
  abstract static class Segment {
    /** Returns the move that left the run and the child ticked last, as {@link #pack} has them. */
    abstract long run(Context context, int move);

    static long pack(int move, int last) {
      return (long) last << Integer.SIZE | Integer.toUnsignedLong(move);
    }
  }

  private final BranchNode branch;
  private final Segment[] segmentOfChild;

  Wide(BranchNode branch, Segment[] segmentOfChild) {
    this.branch = branch;
    this.segmentOfChild = segmentOfChild;
  }

  @Override
  public int tick(Context context) {
    try {
      int last = Frame.NO_CHILD;
      int move = branch.frame().firstMove(context);
      while (move >= 0 && move < segmentOfChild.length) {
        long left = segmentOfChild[move].run(context, move);
        move = (int) left;
        last = (int) (left >> Integer.SIZE);
      }
      return branch.settle(context, move, last);
    } catch (Throwable thrown) {
      throw Located.at(thrown, branch.planned().uid(), context);
    }
  }
}
