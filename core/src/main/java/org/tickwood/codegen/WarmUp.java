package org.tickwood.codegen;

import java.util.function.Consumer;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Tickable;

/**
 * Shares ticks between the interpreter and newly generated code, until that is the faster.
 *
 * <p>Before the JIT has compiled it, generated code can be ten times slower than the interpreter,
 * yet it must run to be compiled. So it gets about half of the time, which keeps ticks within about
 * twice their usual cost on average. Threads may garble the figures, which only shifts the shares.
 */
final class WarmUp extends Tickable {
  private static final int PAIRS_IN_A_TRIAL = 32;
  private static final int MOST_TICKS_IN_A_ROUND = 64;

  /** Where the leaves take nearly all the time, the trials may never tell the two apart. */
  private static final int MOST_TRIALS = 10_000;

  private final Tickable interpreted;
  private final Tickable generated;
  private final Consumer<Tickable> install;

  /** A round is one timed tick of each, and then interpreted ones. */
  private int ticksInARound = 2;

  private int position;
  private int pairs;
  private int trials;
  private long interpretedNanos;
  private long generatedNanos;

  WarmUp(Tickable interpreted, Tickable generated, Consumer<Tickable> install) {
    this.interpreted = interpreted;
    this.generated = generated;
    this.install = install;
  }

  @Override
  public boolean isProvisional() {
    return true;
  }

  @Override
  public int tick(Context context) {
    int turn = position;
    position = turn + 1 < ticksInARound ? turn + 1 : 0;
    return turn < 2 ? timed(context, turn == 0) : interpreted.tick(context);
  }

  private int timed(Context context, boolean isGenerated) {
    long start = System.nanoTime();
    int outcome = (isGenerated ? generated : interpreted).tick(context);
    long took = System.nanoTime() - start;
    if (isGenerated) {
      generatedNanos += took;
    } else {
      interpretedNanos += took;
      if (++pairs >= PAIRS_IN_A_TRIAL) {
        judge();
      }
    }
    return outcome;
  }

  private void judge() {
    long timesSlower = generatedNanos / Math.max(interpretedNanos, 1);
    if (timesSlower == 0 || ++trials >= MOST_TRIALS) {
      install.accept(generated);
    }
    ticksInARound = (int) Math.min(2 + timesSlower, MOST_TICKS_IN_A_ROUND);
    pairs = 0;
    interpretedNanos = 0;
    generatedNanos = 0;
  }
}
