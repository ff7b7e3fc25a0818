package org.tickwood.prove;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.DoubleInput;
import org.tickwood.plan.Key;
import org.tickwood.wiring.Fault;

/**
 * The weights or scores of a node's children in a search. A few samples of each key could not give
 * every order, and would multiply, so a number that is not known exactly is NaN.
 *
 * <p>A key is <em>free</em> if only the host writes it and only this port reads it. The search
 * never asks for its value. Once a run has been found, the host is given values that lead to its
 * picks.
 */
final class ChildNumbers {
  /** Stands for a number that must be read in each step. */
  private static final double VARIES = -1;

  /** Going through so many numbers takes about as long as a step. */
  private static final int NUMBERS_FOR_A_STEP = 12;

  private final Stepper stepper;
  private final Part part;
  private final IdentityHashMap<List<DoubleInput>, double[]> fixed = new IdentityHashMap<>(1);

  // While a run is gone through again: the tick of the latest pick, and what has come before in it.
  private @Nullable Trace arrangedFor;
  private int arrangedInTick;
  private boolean isLaterRound;
  private boolean hasRunOut;
  private double ceiling;

  ChildNumbers(Stepper stepper, Part part) {
    this.stepper = stepper;
    this.part = part;
  }

  /** As in the engine, the ports of children that have been picked are not read. */
  double[] read(List<DoubleInput> inputs, BitSet left) {
    double[] numbers = fixed.computeIfAbsent(inputs, this::readFixed).clone();
    stepper.budget.spend(numbers.length / NUMBERS_FOR_A_STEP);
    for (int child = 0; child < numbers.length; child++) {
      if (!left.get(child)) {
        numbers[child] = 0;
      } else if (numbers[child] == VARIES) {
        stepper.budget.spend(1);
        numbers[child] = read(Objects.requireNonNull(PortHandles.keyOf(inputs.get(child))));
      }
    }
    return numbers;
  }

  private double[] readFixed(List<DoubleInput> inputs) {
    return inputs.stream().mapToDouble(this::fixed).toArray();
  }

  private double fixed(DoubleInput input) {
    Key key = PortHandles.keyOf(input);
    if (key != null) {
      return isFree(key) ? Double.NaN : VARIES;
    }
    double literal = input.get(stepper);
    return literal > 0 ? literal : 0;
  }

  private double read(Key key) {
    boolean isAnySample =
        stepper.prover.keyUses().isHosts(key)
            && stepper.detail.tracked.contains(key)
            && !stepper.detail.samplesOnly;
    Object value = isAnySample ? key : stepper.entries().read(part, key, true);
    if (value == null) {
      throw new Fault("'" + key + "' has no value");
    } else if (value instanceof Number number) {
      return number.doubleValue() > 0 ? number.doubleValue() : 0;
    } else if (value instanceof Region region && region.high() <= 0) {
      return 0;
    }
    stepper.guessed(Set.of(key));
    return Double.NaN;
  }

  private boolean isFree(Key key) {
    KeyUses uses = stepper.prover.keyUses();
    return uses.isHosts(key)
        && uses.of(key).size() == 1
        && !key.type().isWhole()
        && !stepper.detail.tracked.contains(key);
  }

  /** A free child that is not picked in a tick has 0, which leaves it out. */
  void beginPick(Trace trace, List<DoubleInput> inputs, boolean beginsRound) {
    if (trace.equals(arrangedFor) && arrangedInTick == trace.ticksDone()) {
      isLaterRound |= beginsRound;
      return;
    }
    arrangedFor = trace;
    arrangedInTick = trace.ticksDone();
    isLaterRound = false;
    hasRunOut = false;
    ceiling = Double.POSITIVE_INFINITY;
    for (int child = 0; child < inputs.size(); child++) {
      supply(trace, inputs, child, 0);
    }
  }

  void arrangeWeights(Trace trace, List<DoubleInput> inputs, int child) {
    hasRunOut |= child < 0;
    if (isLaterRound && hasRunOut) {
      doubt(trace, inputs);
    }
    supply(trace, inputs, child, 1);
  }

  /**
   * Gives a free child that is picked a score below the last pick's, and above each known one that
   * is left.
   */
  void arrangeScores(
      Trace trace,
      List<DoubleInput> inputs,
      double[] scores,
      int child,
      int favourite,
      double bonus) {
    if (isLaterRound) {
      doubt(trace, inputs);
    }
    if (child < 0 || !Double.isNaN(scores[child])) {
      ceiling = child < 0 ? 0 : scores[child];
      return;
    }
    double floor = child == favourite || ceiling > bonus ? bonus : 0;
    for (double score : scores) {
      floor = score > floor ? score : floor;
    }
    if (ceiling <= floor) {
      doubt(trace, inputs);
    }
    ceiling =
        ceiling == Double.POSITIVE_INFINITY
            ? Math.ceil(floor) + scores.length
            : Math.max(ceiling - 1, (ceiling + floor) / 2);
    supply(trace, inputs, child, child == favourite ? ceiling - bonus : ceiling);
  }

  /** No values may lead to these picks, so the free keys must be followed as others are. */
  private void doubt(Trace trace, List<DoubleInput> inputs) {
    for (DoubleInput input : inputs) {
      Key key = PortHandles.keyOf(input);
      if (key != null && isFree(key)) {
        trace.guessed(Set.of(key));
      }
    }
  }

  private void supply(Trace trace, List<DoubleInput> inputs, int child, double value) {
    Key key = child < 0 ? null : PortHandles.keyOf(inputs.get(child));
    if (key != null && isFree(key)) {
      trace.hostSupplies(key, value);
    }
  }
}
