package org.tickwood.prove;

import java.util.Set;
import org.tickwood.node.IntInput;
import org.tickwood.node.Permit;
import org.tickwood.node.Tick;

/**
 * A permit in a search. Other agents may hold any number of the semaphore's permits at any time, so
 * each request may be refused. It must be if the agent's own nodes hold them all.
 */
record PermitModel(Stepper stepper, Part part, String semaphore, IntInput limit, int cell)
    implements Permit {
  @Override
  public boolean tryAcquire(Tick tick) {
    if (isHeld()) {
      return true;
    }
    long own =
        stepper.permits.stream()
            .filter(other -> other.semaphore.equals(semaphore) && other.isHeld())
            .count();
    int most = limit.get(tick);
    // A sample of a key stands for larger limits too.
    boolean mayBeMore = part.readsSamples && !stepper.detail.samplesOnly && most > 0;
    boolean isGranted = (own < most || mayBeMore) && stepper.choose(2) == 0;
    if (isGranted && own >= most) {
      stepper.guessed(Set.of());
    }
    stepper.drew(part, Run.Draw.Kind.PERMIT, isGranted ? 1 : 0);
    stepper.state.set(cell, isGranted ? 1 : 0);
    return isGranted;
  }

  @Override
  public void release(Tick tick) {
    stepper.state.set(cell, 0);
  }

  private boolean isHeld() {
    return stepper.state.get(cell) != 0;
  }
}
