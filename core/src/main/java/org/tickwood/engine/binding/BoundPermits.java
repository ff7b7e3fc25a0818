package org.tickwood.engine.binding;

import org.jspecify.annotations.Nullable;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.SharedPermit;
import org.tickwood.node.IntInput;
import org.tickwood.node.Permit;
import org.tickwood.node.Tick;

/** Joins a rule's permit to its semaphore. */
final class BoundPermits {
  private BoundPermits() {}

  static Permit of(@Nullable Placement place, String semaphore, IntInput limit) {
    if (place == null) {
      return new Declared();
    }
    Layout layout = place.layout();
    SharedPermit permit =
        new SharedPermit(
            place.node(),
            semaphore,
            place.settings().population().semaphore(semaphore),
            limit,
            layout.memoryCell());
    layout.permits.add(permit);
    layout.onHalt.add(permit::release);
    Dictation dictation = Dictation.of(place);
    return dictation == null ? permit : new Contested(permit, dictation);
  }

  /** A dictated draw of 0 stands for other agents that hold all the permits. */
  private record Contested(SharedPermit permit, Dictation dictation) implements Permit {
    @Override
    public boolean tryAcquire(Tick tick) {
      return permit.isHeld((Context) tick)
          || (dictation.next(tick, 0, 1) != 0 && permit.tryAcquire(tick));
    }

    @Override
    public void release(Tick tick) {
      permit.release(tick);
    }
  }

  /** Stands in while a rule only declares itself. */
  private record Declared() implements Permit {
    @Override
    public boolean tryAcquire(Tick tick) {
      return false;
    }

    @Override
    public void release(Tick tick) {}
  }
}
