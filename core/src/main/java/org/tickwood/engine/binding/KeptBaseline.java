package org.tickwood.engine.binding;

import org.jspecify.annotations.Nullable;
import org.tickwood.node.Baseline;
import org.tickwood.node.Input;
import org.tickwood.node.Tick;
import org.tickwood.wiring.Wiring;

/** A {@link Baseline} whose value each agent keeps in an object of its own. */
record KeptBaseline<T>(Input<T> input, Wiring.Local<Sample> sample) implements Baseline<T> {
  static final class Sample {
    private @Nullable Object value;
    private long nanoTime;
    private boolean isTaken;
  }

  @Override
  public void take(Tick tick) {
    Sample own = sample.get(tick);
    own.value = input.orNull(tick);
    own.nanoTime = tick.nanoTime();
    own.isTaken = true;
  }

  @Override
  @SuppressWarnings("unchecked") // The sample came from this input.
  public boolean ask(Tick tick, Question<T> question) {
    Sample own = sample.get(tick);
    long nanosSince = own.isTaken ? tick.nanoTime() - own.nanoTime : 0;
    return question.isTrue(tick, (T) own.value, input.orNull(tick), nanosSince);
  }
}
