package org.tickwood.node;

import java.util.List;

/**
 * Picks a control's children one at a time, and each at most once in a round. A round ends when the
 * node finishes or is halted, or with {@link #restart}. Unlike with {@link Flags} and {@link Dice},
 * the prover need not visit every subset of the children.
 *
 * <p>Each method gives a child's number, or {@link #NONE}. A list has a number for each child, as
 * from {@link RuleSetup#inputDoublePerChild}, and a child whose number is not above 0 is left out.
 */
public interface ChildPicker {
  /** No child is left to pick. It is no {@link Move}. */
  int NONE = Integer.MIN_VALUE;

  /** Picks at random. Each child that is left is equally likely. */
  int any(Tick tick);

  /** Picks at random, in proportion to the weights. */
  int byWeight(Tick tick, List<DoubleInput> weights);

  /**
   * Picks the child with the highest score. Of equals it takes the favourite, or else the first.
   *
   * @param favourite the child whose score counts as higher by {@code bonus}; negative for none
   */
  int best(Tick tick, List<DoubleInput> scores, int favourite, double bonus);

  /** Begins a new round, in which each child can be picked again. */
  void restart(Tick tick);
}
