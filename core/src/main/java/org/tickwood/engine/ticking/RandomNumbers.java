package org.tickwood.engine.ticking;

/**
 * An agent's random numbers, in one memory cell. The cell holds the next number, and one step of
 * SplitMix64 on that gives the one after. So a draw need not wait for the mixing, which would
 * lengthen each branch that the processor guesses wrong. The step is a permutation, and the odds
 * that a stream repeats within n draws are n in 2^64.
 *
 * <p>Stored scenarios and saved instances depend on the exact numbers.
 */
public final class RandomNumbers {
  private static final long GAMMA = 0x9E3779B97F4A7C15L;
  private static final int FRACTION_BITS = 53;

  private RandomNumbers() {}

  /** Near seeds give unrelated streams. */
  public static void seed(Context context, long seed) {
    keep(context, step(seed));
  }

  /** Has one context go on with the numbers of another, if that has any. */
  public static void copy(Context from, Context to) {
    int cell = from.machine.randomCell();
    if (cell != Node.NO_CELL) {
      keep(to, from.memory[cell]);
    } else if (from.hasUnusedRandom()) {
      keep(to, from.extras().unusedRandom);
    }
  }

  /** A tree that draws nothing keeps the number for one that a reload may bring. */
  private static void keep(Context context, long number) {
    int cell = context.machine.randomCell();
    if (cell != Node.NO_CELL) {
      context.memory[cell] = number;
    } else {
      context.extras().unusedRandom = number;
      context.extras().hasUnusedRandom = true;
    }
  }

  public static long next(Context context, int cell) {
    long number = context.memory[cell];
    context.memory[cell] = step(number);
    return number;
  }

  /** Scales 63 bits down to the bound, so its bias is at most one part in 2^63 / bound. */
  public static long below(Context context, int cell, long bound) {
    return Math.multiplyHigh(next(context, cell) >>> 1, 2 * bound);
  }

  public static double fraction(Context context, int cell) {
    return (next(context, cell) >>> (Long.SIZE - FRACTION_BITS)) * 0x1p-53;
  }

  /** The same as comparing a {@link #fraction}, but in integers, which is quicker. */
  public static boolean chance(Context context, int cell, double probability) {
    return next(context, cell) >>> (Long.SIZE - FRACTION_BITS) < (long) (probability * 0x1p53);
  }

  private static long step(long number) {
    long value = number + GAMMA;
    long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }
}
