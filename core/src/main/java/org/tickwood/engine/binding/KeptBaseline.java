package org.tickwood.engine.binding;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.Baseline;
import org.tickwood.node.Input;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.plan.internal.Question;
import org.tickwood.wiring.Wiring;

/** A {@link Baseline} whose value each agent keeps in an object of its own. */
record KeptBaseline<T>(Input<T> input, Wiring.Local<Sample> sample) implements Baseline<T> {
  static final class Sample {
    private @Nullable Object value;
    private long nanoTime;
    private boolean isTaken;
  }

  record Saved(String name, String timeName, Wiring.Local<Sample> sample) implements StatePart {
    Saved(String name, Wiring.Local<Sample> sample) {
      this(name, name + "_taken", sample);
    }

    @Override
    public void save(Context context, SavedFields out) {
      Sample own = sample.get(context);
      if (own.isTaken) {
        out.put(name, own.value).putTime(timeName, own.nanoTime);
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      if (in.has(timeName)) {
        Sample own = sample.get(context);
        own.value = in.has(name) ? in.get(name, Object.class) : null;
        own.nanoTime = in.getTime(timeName);
        own.isTaken = true;
      }
    }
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
