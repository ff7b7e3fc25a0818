package org.tickwood.engine.binding;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.RandomNumbers;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Tick;

/**
 * Picks children for one agent.
 *
 * @param picked a flag for each child that has been picked in this round
 * @param random the memory cell with the agent's random state
 */
record SeededPicker(RuleState.Bits picked, int random, @Nullable Dictation dictation)
    implements ChildPicker {
  /** For a byte and a rank, at {@code 8 * byte + rank}, where the set bit of that rank is. */
  private static final byte[] SET_BITS = setBits();

  /** Weights are cut down to this, so that their sum stays finite. */
  private static final double HEAVIEST = 0x1p990;

  private static byte[] setBits() {
    byte[] places = new byte[Byte.SIZE << Byte.SIZE];
    for (int bits = 0; bits < 1 << Byte.SIZE; bits++) {
      int at = Byte.SIZE * bits;
      for (int rest = bits; rest != 0; rest &= rest - 1) {
        places[at++] = (byte) Integer.numberOfTrailingZeros(rest);
      }
    }
    return places;
  }

  @Override
  public int any(Tick tick) {
    Context context = (Context) tick;
    if (picked.count() > Byte.SIZE || dictation != null) {
      return anyOfMany(context);
    }
    long taken = context.state[picked.cell()];
    int left = (int) ~taken & ((1 << picked.count()) - 1);
    if (left == 0) {
      return NONE;
    }
    int rank = (int) RandomNumbers.below(context, random, Integer.bitCount(left));
    int child = SET_BITS[Byte.SIZE * left + rank];
    context.state[picked.cell()] = taken | 1L << child;
    return child;
  }

  private int anyOfMany(Context context) {
    int left = picked.count();
    for (int cell = picked.cell(); cell < picked.end(); cell++) {
      left -= Long.bitCount(context.state[cell]);
    }
    if (left == 0) {
      return NONE;
    }
    int given = dictated(context);
    if (given != NONE) {
      return take(context, given);
    }
    int rank = (int) RandomNumbers.below(context, random, left);
    for (int first = 0; ; first += Byte.SIZE) {
      int free = (int) (~context.state[picked.cell() + first / Long.SIZE] >>> first) & 0xFF;
      if (rank < Integer.bitCount(free)) {
        return take(context, first + SET_BITS[Byte.SIZE * free + rank]);
      }
      rank -= Integer.bitCount(free);
    }
  }

  @Override
  public int byWeight(Tick tick, List<DoubleInput> weights) {
    double total = 0;
    for (int child = 0; child < picked.count(); child++) {
      total += weight(tick, weights, child);
    }
    if (total == 0) {
      return NONE;
    }
    int chosen = dictated(tick);
    if (chosen != NONE && weight(tick, weights, chosen) == 0) {
      throw Dictation.impossible(chosen + 1L, "that child's weight is not above 0");
    }
    double rest = chosen == NONE ? total * RandomNumbers.fraction((Context) tick, random) : -1;
    // If rounding leaves a rest, the last child with a weight gets it.
    for (int child = 0; child < picked.count() && rest >= 0; child++) {
      double weight = weight(tick, weights, child);
      chosen = weight > 0 ? child : chosen;
      rest -= weight;
    }
    return take(tick, chosen);
  }

  private double weight(Tick tick, List<DoubleInput> weights, int child) {
    double weight = picked.isSet(tick, child) ? 0 : weights.get(child).get(tick);
    return weight > 0 ? Math.min(weight, HEAVIEST) : 0;
  }

  @Override
  public int best(Tick tick, List<DoubleInput> scores, int favourite, double bonus) {
    int best = NONE;
    double highest = 0;
    for (int child = 0; child < picked.count(); child++) {
      double own = picked.isSet(tick, child) ? 0 : scores.get(child).get(tick);
      double score = child == favourite && bonus > 0 ? own + bonus : own;
      if (own > 0 && (score > highest || (score == highest && child == favourite))) {
        best = child;
        highest = score;
      }
    }
    return best == NONE ? NONE : take(tick, best);
  }

  /** Dictated draws count children from 1, as ports and messages do. */
  private int dictated(Tick tick) {
    long given = dictation == null ? Dictation.FREE : dictation.next(tick, 1, picked.count());
    if (given != Dictation.FREE && picked.isSet(tick, (int) given - 1)) {
      throw Dictation.impossible(given, "that child has been picked already");
    }
    return given == Dictation.FREE ? NONE : (int) given - 1;
  }

  private int take(Tick tick, int child) {
    picked.set(tick, child);
    return child;
  }

  @Override
  public void restart(Tick tick) {
    for (int cell = picked.cell(); cell < picked.end(); cell++) {
      ((Context) tick).state[cell] = 0;
    }
  }
}
