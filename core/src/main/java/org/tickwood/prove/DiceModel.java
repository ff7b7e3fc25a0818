package org.tickwood.prove;

import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.tickwood.node.Dice;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;
import org.tickwood.wiring.Fault;

/** Dice in a search. They fork for each outcome that a rule can tell from the others. */
record DiceModel(Stepper stepper, Part part) implements Dice {
  private static final int MOST_OUTCOMES = 2_000;
  private static final long MILLI = TimeUnit.MILLISECONDS.toNanos(1);

  @Override
  public int below(Tick tick, int bound) {
    if (bound <= 0) {
      throw new Fault("there is no such number");
    }
    if (bound > MOST_OUTCOMES) {
      throw new Unexplorable("it draws one of more than 2,000 numbers");
    }
    int number = stepper.choose(bound);
    stepper.drew(part, Run.Draw.Kind.NUMBER, number);
    return number;
  }

  @Override
  public boolean chance(Tick tick, double probability) {
    boolean isOpen = probability > 0 && probability < 1;
    boolean mayBeOpen = part.readsSamples && !stepper.detail.samplesOnly;
    boolean usual = probability > 0;
    boolean isUnusual = (isOpen || mayBeOpen) && stepper.choose(2) == 1;
    if (isUnusual && !isOpen) {
      stepper.guessed(Set.of());
    }
    boolean outcome = usual != isUnusual;
    stepper.drew(part, Run.Draw.Kind.CHANCE, outcome ? 1 : 0);
    return outcome;
  }

  @Override
  public double fraction(Tick tick) {
    throw new Unexplorable("it draws a fraction");
  }

  /** Of the durations that end in the same tick it takes only the longest. */
  @Override
  public void startTimer(Tick tick, Timer timer, long leastMillis, long mostMillis) {
    long least = nanos(Math.max(leastMillis, 0));
    long most = Math.max(nanos(mostMillis), least);
    long grain = Math.max(stepper.timers.grain(timer), MILLI);
    long first = Math.floorDiv(least - 1, grain) + 1;
    long last = Math.floorDiv(most - 1, grain) + 1;
    if (last - first >= Integer.MAX_VALUE) {
      throw new Budget.Exhausted();
    }
    long grains = first + stepper.choose((int) (last - first + 1));
    long millis = Math.max(grains == last ? most : grains * grain, least) / MILLI;
    stepper.drew(part, Run.Draw.Kind.MILLISECONDS, millis);
    timer.start(tick, nanos(millis));
  }

  private static long nanos(long millis) {
    return TimeUnit.MILLISECONDS.toNanos(millis);
  }
}
