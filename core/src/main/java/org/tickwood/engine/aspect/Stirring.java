package org.tickwood.engine.aspect;

import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Node;
import org.tickwood.node.LongAction;
import org.tickwood.node.Move;

/** Tells that the tick of a node keeps its agent awake. */
public sealed interface Stirring extends Aspect {
  @Override
  default int weight() {
    return 30;
  }

  /** For a node that does work, or depends on the outside, in each of its ticks. */
  record Always() implements Stirring {
    @Override
    public int enter(Context context) {
      context.stir();
      return PROCEED;
    }
  }

  /** For a rule that looks outside only between two runs of its child, whose status is the cell. */
  record UnlessChildRuns(int cell) implements Stirring {
    @Override
    public int enter(Context context) {
      if (!Node.isRunning(context, cell)) {
        context.stir();
      }
      return PROCEED;
    }
  }

  /** For a long action that can say that it waits. */
  record UnlessWaiting(ActionNode.Working work) implements Stirring {
    @Override
    public int exit(Context context, int outcome) {
      long nanos = outcome == Move.RUNNING ? work.waitNanos(context) : 0;
      if (nanos <= 0) {
        context.stir();
      } else if (nanos != LongAction.UNTIL_WOKEN) {
        context.wakeAfter(context.nanoTime(), nanos);
      }
      return outcome;
    }

    @Override
    public int weight() {
      return 200;
    }
  }
}
