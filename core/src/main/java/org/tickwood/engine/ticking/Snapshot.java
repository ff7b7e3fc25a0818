package org.tickwood.engine.ticking;

import java.util.List;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/**
 * The steps that open and commit the private slots of one snapshot Parallel. A tick runs them as
 * aspects. Timers and halts, which act from outside the Parallel, run them through this.
 */
public final class Snapshot {
  /**
   * One child's private slot for one key.
   *
   * @param kept holds a halt handler's write to it, in case the tick fails
   * @param window the cell with the version at the last entry; the next has that at the last commit
   */
  public record Buffer(Slot own, Slot shared, Slot kept, int window) {}

  final List<Buffer> buffers;
  final PlanNode parallel;
  private final List<Step> steps;

  /** The steps are listed outermost first. */
  public Snapshot(PlanNode parallel, List<Step> steps, List<Buffer> buffers) {
    this.parallel = parallel;
    this.steps = List.copyOf(steps);
    this.buffers = List.copyOf(buffers);
  }

  /**
   * For work outside a tick of the Parallel: commits the snapshots that are open and no longer
   * wanted, and opens those that are wanted. Both lists are outermost first.
   */
  static void move(Context context, List<Snapshot> open, List<Snapshot> wanted) {
    int common = 0;
    while (common < Math.min(open.size(), wanted.size())
        && open.get(common).equals(wanted.get(common))) {
      common++;
    }
    for (int i = open.size() - 1; i >= common; i--) {
      open.get(i).commit(context, Move.RUNNING);
    }
    for (int i = common; i < wanted.size(); i++) {
      wanted.get(i).open(context);
    }
  }

  public void open(Context context) {
    for (int i = 0; i < steps.size(); i++) {
      steps.get(i).enter(context);
    }
  }

  public void commit(Context context, int outcome) {
    try {
      for (int i = steps.size() - 1; i >= 0; i--) {
        steps.get(i).exit(context, outcome);
      }
    } catch (RuntimeException thrown) {
      throw NodeFailure.at(parallel, thrown);
    }
  }

  /** A merge that fails must not cost the halt handlers their other writes. */
  public void commitAfterHalt(Context context, int outcome) {
    for (int i = steps.size() - 1; i >= 0; i--) {
      try {
        steps.get(i).exit(context, outcome);
      } catch (Throwable thrown) {
        Halting.note(context, parallel, thrown);
      }
    }
  }

  /** A halt is one more pass through the Parallel, and its last. */
  public interface Step extends Aspect {
    @Override
    default void halting(Context context) {
      enter(context);
    }

    @Override
    default void halted(Context context) {
      exit(context, Move.FAILURE);
    }
  }
}
