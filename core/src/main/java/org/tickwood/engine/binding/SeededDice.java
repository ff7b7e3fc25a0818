package org.tickwood.engine.binding;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.RandomNumbers;
import org.tickwood.node.Dice;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;
import org.tickwood.wiring.Fault;

/** Draws from the random state in an agent's memory cell. */
record SeededDice(int cell, @Nullable Dictation dictation) implements Dice {
  /** A timer counts nanoseconds in a long. */
  private static final long MOST_MILLIS = TimeUnit.NANOSECONDS.toMillis(Long.MAX_VALUE);

  private static final long NANOS_IN_A_MILLI = 1_000_000;

  @Override
  public int below(Tick tick, int bound) {
    if (bound <= 0) {
      throw new Fault("it asked for a random number from 0 up to " + bound + ", and there is none");
    }
    return (int) between(tick, 0, bound - 1L);
  }

  @Override
  public boolean chance(Tick tick, double probability) {
    long given =
        dictation == null
            ? Dictation.FREE
            : dictation.next(tick, probability >= 1 ? 1 : 0, probability > 0 ? 1 : 0);
    return given == Dictation.FREE
        ? RandomNumbers.chance((Context) tick, cell, probability)
        : given == 1;
  }

  @Override
  public double fraction(Tick tick) {
    return RandomNumbers.fraction((Context) tick, cell);
  }

  @Override
  public void startTimer(Tick tick, Timer timer, long leastMillis, long mostMillis) {
    long least = Math.min(Math.max(leastMillis, 0), MOST_MILLIS);
    long most = Math.min(Math.max(mostMillis, least), MOST_MILLIS);
    timer.start(tick, between(tick, least, most) * NANOS_IN_A_MILLI);
  }

  private long between(Tick tick, long least, long most) {
    long given = dictation == null ? Dictation.FREE : dictation.next(tick, least, most);
    return given == Dictation.FREE
        ? least + RandomNumbers.below((Context) tick, cell, most - least + 1)
        : given;
  }
}
