package org.tickwood.prove;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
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
  private final Stepper stepper;
  private final Part part;

  // While a run is gone through again: the tick of the latest pick, and the score of that pick.
  private @Nullable Trace arrangedFor;
  private int arrangedInTick;
  private double ceiling;

  ChildNumbers(Stepper stepper, Part part) {
    this.stepper = stepper;
    this.part = part;
  }

  /** As in the engine, the ports of children that have been picked are not read. */
  double[] read(List<DoubleInput> inputs, IntPredicate isPicked) {
    double[] numbers = new double[inputs.size()];
    for (int child = 0; child < numbers.length; child++) {
      numbers[child] = isPicked.test(child) ? 0 : read(inputs.get(child));
    }
    return numbers;
  }

  private double read(DoubleInput input) {
    Key key = PortHandles.keyOf(input);
    if (key == null) {
      double literal = input.get(stepper);
      return literal > 0 ? literal : 0;
    } else if (isFree(key)) {
      return Double.NaN;
    }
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

  private boolean isFree(@Nullable Key key) {
    KeyUses uses = stepper.prover.keyUses();
    return key != null
        && uses.isHosts(key)
        && uses.of(key).size() == 1
        && !key.type().isWhole()
        && !stepper.detail.tracked.contains(key);
  }

  void arrangeWeights(Trace trace, List<DoubleInput> inputs, int child) {
    beginTick(trace, inputs);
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
    beginTick(trace, inputs);
    if (child < 0) {
      return;
    } else if (!Double.isNaN(scores[child])) {
      ceiling = scores[child];
      return;
    }
    double floor = bonus;
    for (double score : scores) {
      floor = score > floor ? score : floor;
    }
    ceiling =
        ceiling == Double.POSITIVE_INFINITY
            ? Math.ceil(floor) + scores.length
            : Math.max(ceiling - 1, (ceiling + floor) / 2);
    supply(trace, inputs, child, child == favourite ? ceiling - bonus : ceiling);
  }

  /** A free child that is not picked in a tick has 0, which leaves it out. */
  private void beginTick(Trace trace, List<DoubleInput> inputs) {
    if (!trace.equals(arrangedFor) || arrangedInTick != trace.ticksDone()) {
      arrangedFor = trace;
      arrangedInTick = trace.ticksDone();
      ceiling = Double.POSITIVE_INFINITY;
      for (int child = 0; child < inputs.size(); child++) {
        supply(trace, inputs, child, 0);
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
