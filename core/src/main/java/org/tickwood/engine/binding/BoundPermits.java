package org.tickwood.engine.binding;

import java.util.List;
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
    layout.keeps(place.node(), "permit", name -> new RuleParts.OfPermit(name, permit));
    layout.onHalt.add(permit::release);
    Dictation dictation = Dictation.of(place);
    return dictation == null ? permit : new Contested(permit, layout.permits, dictation);
  }

  /** A dictated draw says whether other agents hold all of the permits, or none. */
  private record Contested(SharedPermit permit, List<SharedPermit> ofAgent, Dictation dictation)
      implements Permit {
    @Override
    public boolean tryAcquire(Tick tick) {
      Context context = (Context) tick;
      long given = permit.isHeld(context) ? Dictation.FREE : dictation.next(tick, 0, 1);
      if (given != 1) {
        return given == Dictation.FREE && permit.tryAcquire(tick);
      }
      long own =
          ofAgent.stream()
              .filter(
                  other -> other.semaphore().equals(permit.semaphore()) && other.isHeld(context))
              .count();
      return own < permit.limit().get(tick) && permit.takeBelow(context, Integer.MAX_VALUE);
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
