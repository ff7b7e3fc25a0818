package org.tickwood.prove;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Baseline;
import org.tickwood.node.Tick;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.internal.Question;

/** A rule's baseline in a search. It keeps no value, so each question may have either answer. */
record BaselineHandle<T>(Stepper stepper, @Nullable Key key) implements Baseline<T> {
  @Override
  public void take(Tick tick) {}

  /** No scenario can be derived for a yes, but the world is free to give one. */
  @Override
  public boolean ask(Tick tick, Question<T> question) {
    if (stepper.goal.trustsHabits()) {
      return stepper.choose(2) == 1;
    }
    stepper.guessed(Set.of());
    return !stepper.detail.samplesOnly && stepper.choose(2) == 1;
  }

  /** The host changes a key of its own by writing a value that is new in each tick. */
  @Override
  public boolean hasChanged(Tick tick) {
    if (key == null
        || !stepper.prover.keyUses().isHosts(key)
        || key.type().form() == ValueType.Form.BOOL) {
      return Baseline.super.hasChanged(tick);
    }
    boolean changes = stepper.choose(2) == 1;
    if (changes) {
      stepper.trace(trace -> trace.hostChanges(Objects.requireNonNull(key)));
    }
    return changes;
  }
}
