package org.tickwood.codegen;

import java.util.Arrays;
import java.util.List;
import org.tickwood.engine.ticking.Context;

/** A run of children of a node that has more than one method can hold. */
abstract class Segment {
  /** A segment and its children, from one up to another. */
  record Run(int from, int to, Segment code) {}

  /**
   * Ticks children for as long as the moves stay within the run. Returns the move that left it in
   * the low half, and the child ticked last in the high half.
   */
  abstract long run(Context context, int move);

  static long pack(int move, int last) {
    return (long) last << Integer.SIZE | Integer.toUnsignedLong(move);
  }

  /** Neighbouring runs as one, for when there are too many to call one by one. */
  static Run join(List<Run> runs) {
    int from = runs.get(0).from();
    Segment[] ofChild = new Segment[runs.get(runs.size() - 1).to()];
    runs.forEach(run -> Arrays.fill(ofChild, run.from(), run.to(), run.code()));
    Segment joined =
        new Segment() {
          @Override
          long run(Context context, int move) {
            long left = move;
            while ((int) left >= from && (int) left < ofChild.length) {
              left = ofChild[(int) left].run(context, (int) left);
            }
            return left;
          }
        };
    return new Run(from, ofChild.length, joined);
  }
}
