package org.tickwood.engine.ticking;

import java.util.concurrent.atomic.AtomicInteger;
import org.tickwood.node.IntInput;
import org.tickwood.node.Permit;
import org.tickwood.node.Tick;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/**
 * One node's handle on a semaphore. The semaphore only counts the permits that are taken, and each
 * node brings its own limit, so no two trees can disagree about it.
 *
 * @param cell the memory cell that is 1 while the agent holds a permit
 */
public record SharedPermit(
    PlanNode node, String semaphore, AtomicInteger taken, IntInput limit, int cell)
    implements Permit {
  public boolean isHeld(Context context) {
    return context.memory[cell] != 0;
  }

  @Override
  public boolean tryAcquire(Tick tick) {
    Context context = (Context) tick;
    return isHeld(context) || takeBelow(context, limit.get(context));
  }

  /** For an agent that holds none through this handle. */
  public boolean takeBelow(Context context, int most) {
    // Other agents may change the answer at any time.
    context.stir();
    for (int count = taken.get(); count < most; count = taken.get()) {
      if (taken.compareAndSet(count, count + 1)) {
        context.memory[cell] = 1;
        return true;
      }
    }
    return false;
  }

  /**
   * Gets the permit that an agent's next context is marked as holding: from its old context, so
   * that no other agent can come between, or else anew. False if none is free.
   */
  public boolean takeOver(Context old, Context next) {
    for (SharedPermit earlier : old.machine.layout().permits) {
      if (earlier.taken.equals(taken) && earlier.isHeld(old)) {
        old.memory[earlier.cell] = 0;
        return true;
      }
    }
    next.memory[cell] = 0;
    try {
      return tryAcquire(next);
    } catch (Fault noLimit) {
      return false;
    }
  }

  @Override
  public void release(Tick tick) {
    Context context = (Context) tick;
    if (isHeld(context)) {
      context.memory[cell] = 0;
      taken.decrementAndGet();
    }
  }
}
