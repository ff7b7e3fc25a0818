package org.tickwood.engine.reload;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.TreeState;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.EarlierStops;
import org.tickwood.engine.ticking.Halting;
import org.tickwood.engine.ticking.SharedPermit;
import org.tickwood.engine.ticking.Ticker;
import org.tickwood.event.TickException;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * The steps by which an agent leaves one context for another. They are called in the order in which
 * they stand here. A halt handler that throws stops none of them.
 */
public abstract sealed class Succession permits Reload, Restore {
  final Context old;
  final Context next;
  final TreeState tree;
  private @Nullable TickException failure;

  Succession(Context old, Context next, TreeState tree) {
    this.old = old;
    this.next = next;
    this.tree = tree;
  }

  abstract void haltWhatEnds();

  /** Gives the next context what it takes from the old one. */
  abstract void fill();

  /** The key that one of the old context has become; null if there is none. */
  abstract @Nullable Key successorOf(Key key);

  public final Context next() {
    return next;
  }

  /** Halts what does not go on, and makes the next context ready. */
  public final void leave() {
    attempt(old, this::haltWhatEnds);
    EarlierStops.passOn(old, next, this::successorOf);
    if (next.earlierStops() != null) {
      tree.stateful().forEach(node -> HeldAction.hold(next, node));
    }
    fill();
  }

  /**
   * Hands over the observers, the mail and the seat in a runner or crowd.
   *
   * @param publish makes the next context the agent's. No thread can ask either for its inbox
   *     meanwhile
   */
  public final void enter(Runnable publish) {
    List<PlanNode> refused = takePermits();
    old.machine.forgetResults(old);
    synchronized (old) {
      synchronized (next) {
        Ticker.succeed(old, next);
        publish.run();
      }
    }
    if (next.observers != null) {
      next.observers.tell(observer -> observer.reloaded(tree.plan()));
    }
    if (!refused.isEmpty()) {
      attempt(next, () -> refused.forEach(node -> Halting.haltForHost(next, node)));
    }
    next.rouse();
  }

  /** Throws what a halt handler has thrown, if any did. */
  public final void throwFailure() {
    if (failure != null) {
      throw failure;
    }
  }

  /** Returns the nodes whose permits other agents hold by now. */
  private List<PlanNode> takePermits() {
    List<PlanNode> refused = new ArrayList<>(0);
    for (SharedPermit permit : tree.machine().layout().permits) {
      if (permit.isHeld(next) && !permit.takeOver(old, next)) {
        refused.add(permit.node());
      }
    }
    return refused;
  }

  private void attempt(Context context, Runnable halts) {
    try {
      Ticker.betweenTicks(context, halts);
    } catch (TickException failed) {
      if (failure == null) {
        failure = failed;
      } else {
        failure.addSuppressed(failed);
      }
    }
  }
}
