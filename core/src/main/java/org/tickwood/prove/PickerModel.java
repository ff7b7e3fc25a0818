package org.tickwood.prove;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Flags;
import org.tickwood.node.Move;
import org.tickwood.node.Tick;
import org.tickwood.plan.PlanNode;

/**
 * A child picker in a search. To remember which of n children have been picked takes 2^n states, so
 * under a wide node it <em>follows</em> only a few. Any other child may be picked again, and may be
 * taken to have been picked. That allows all real runs and more. A run that rests on the difference
 * is a guess, after which more children are followed, and at last only real runs are tried.
 */
final class PickerModel implements ChildPicker {
  /** Up to this many children are all followed after a guess. */
  private static final int MOST_FOLLOWED = 9;

  /** Of a node with more children, no more than this many are followed. */
  private static final int MOST_FOLLOWED_OF_WIDE = 5;

  /** Comparing this many children's numbers takes about as long as one step of a search. */
  private static final int CHILDREN_IN_A_STEP = 8;

  // The round's cell after its first pick. Each later pick swaps the other two values.
  private static final long BEGUN = 1;
  private static final long CONTINUED = 2;
  private static final long CONTINUED_AGAIN = 3;

  private final Stepper stepper;
  private final Part part;
  private final int count;
  private final int firstFlagCell;
  private final Flags picked;
  private final int round;
  private final ChildNumbers numbers;
  private final BitSet all = new BitSet();
  private final BitSet followed = new BitSet();
  private long restartedInStep = -1;

  PickerModel(RuleHandles setup, Slice slice, Function<PlanNode, Answers> answers) {
    stepper = setup.stepper;
    part = setup.part;
    count = part.node.children().size();
    round = slice.cell(part, Slice.Use.ROUND);
    firstFlagCell = round + 1;
    picked = setup.childFlags();
    numbers = new ChildNumbers(stepper, part);
    all.set(0, count);
    followed.set(0, count <= stepper.prover.narrowPicker || stepper.detail.samplesOnly ? count : 0);
    for (PlanNode child : part.node.children()) {
      if (stepper.detail.followedChildren.contains(child)) {
        followed.set(child.position());
      }
    }
    followOddOnes(answers);
  }

  /** A child that cannot give some status keeps every round from passing it on that status. */
  private void followOddOnes(Function<PlanNode, Answers> answers) {
    List<PlanNode> children = part.node.children();
    for (int status : List.of(Move.SUCCESS, Move.FAILURE, Move.SKIPPED)) {
      List<PlanNode> unable =
          children.stream().filter(child -> !answers.apply(child).canGive(status)).toList();
      if (!unable.isEmpty() && unable.size() < count) {
        followed.set(unable.get(0).position());
      }
    }
  }

  /** Whether a round's cell says that the round has gone on past its first pick. */
  static boolean isContinued(long round) {
    return round >= CONTINUED;
  }

  @Override
  public int any(Tick tick) {
    BitSet left = left();
    return drawn(pick(left, left, followed));
  }

  @Override
  public int byWeight(Tick tick, List<DoubleInput> inputs) {
    double[] weights = read(inputs);
    stepper.trace(trace -> numbers.beginPick(trace, inputs, isFresh()));
    int child = pick(possible(weights), certain(weights), followed);
    stepper.trace(trace -> numbers.arrangeWeights(trace, inputs, child));
    return drawn(child);
  }

  @Override
  public int best(Tick tick, List<DoubleInput> inputs, int favourite, double bonus) {
    double[] scores = read(inputs);
    double added = bonus > 0 ? bonus : 0;
    if (favourite >= 0 && favourite < count && scores[favourite] > 0) {
      boolean isBonusKnown = !part.readsSamples || stepper.detail.samplesOnly;
      scores[favourite] = isBonusKnown ? scores[favourite] + added : Double.NaN;
      if (!isBonusKnown) {
        stepper.guessed(Set.of());
      }
    }
    // Literals give one order, so there are no subsets to fear.
    boolean isFixed =
        !part.readsSamples && inputs.stream().allMatch(it -> PortHandles.keyOf(it) == null);
    BitSet known = isFixed ? all : followed;
    int leader = NONE;
    for (int child = known.nextSetBit(0); child >= 0; child = known.nextSetBit(child + 1)) {
      leader = scores[child] > 0 && beats(child, leader, scores, favourite) ? child : leader;
    }
    BitSet options = possible(scores);
    for (int child = 0; child < count; child++) {
      if (scores[child] > 0 && child != leader && !beats(child, leader, scores, favourite)) {
        options.clear(child);
      }
    }
    stepper.trace(trace -> numbers.beginPick(trace, inputs, isFresh()));
    int child = pick(options, certain(scores), known);
    stepper.trace(trace -> numbers.arrangeScores(trace, inputs, scores, child, favourite, added));
    return child;
  }

  /** A pick by numbers goes through all the children several times, and must pay for that. */
  private double[] read(List<DoubleInput> inputs) {
    stepper.budget.spend(count / CHILDREN_IN_A_STEP);
    return numbers.read(inputs, left());
  }

  private static boolean beats(int child, int other, double[] scores, int favourite) {
    return other == NONE
        || scores[child] > scores[other]
        || (scores[child] == scores[other]
            && (child == favourite || (other != favourite && child < other)));
  }

  /** The children that are not known to have been picked. */
  private BitSet left() {
    long[] words = new long[flagsEnd() - firstFlagCell];
    Arrays.setAll(words, word -> ~stepper.state.get(firstFlagCell + word));
    return BitSet.valueOf(words).get(0, count);
  }

  /** The children whose numbers may be above 0. */
  private BitSet possible(double[] values) {
    return where(child -> !(values[child] <= 0));
  }

  private BitSet certain(double[] values) {
    return where(child -> values[child] > 0);
  }

  private BitSet where(IntPredicate test) {
    long[] words = new long[flagsEnd() - firstFlagCell];
    for (int child = 0; child < count; child++) {
      words[child / Long.SIZE] |= test.test(child) ? 1L << child : 0;
    }
    return BitSet.valueOf(words);
  }

  /**
   * Forks for each option, and for the end of the round.
   *
   * @param certain the children that the engine would pick before it ends the round
   * @param known those whose picks are remembered
   */
  private int pick(BitSet options, BitSet certain, BitSet known) {
    stepper.budget.spend(count / Long.SIZE);
    long before = stepper.state.get(round);
    boolean mayEnd = before == 0 ? certain.isEmpty() : !certain.intersects(known);
    BitSet tried = stepper.detail.samplesOnly && count > MOST_FOLLOWED ? few(options) : options;
    int child = nth(tried, stepper.choose(tried.cardinality() + (mayEnd ? 1 : 0)));
    stepper.trace(trace -> compareWithReal(trace, certain, child));
    if (child != NONE && known.get(child)) {
      picked.set(stepper, child);
    }
    if (child != NONE && known.cardinality() < count) {
      boolean begins = before == 0 || restartedInStep == stepper.steps;
      stepper.state.set(round, begins ? BEGUN : before == CONTINUED ? CONTINUED_AGAIN : CONTINUED);
    }
    return child;
  }

  private static int nth(BitSet children, int rank) {
    int child = children.nextSetBit(0);
    for (int skipped = 0; skipped < rank; skipped++) {
      child = children.nextSetBit(child + 1);
    }
    return child < 0 ? NONE : child;
  }

  /** The options that the question names, and the first of the others. */
  private BitSet few(BitSet options) {
    int first = options.stream().filter(child -> !isNamed(child)).findFirst().orElse(NONE);
    return where(child -> child == first || (options.get(child) && isNamed(child)));
  }

  private boolean isNamed(int position) {
    PlanNode child = part.node.children().get(position);
    return stepper.detail.followedChildren.contains(child)
        || stepper.detail.singled.stream().anyMatch(child::contains);
  }

  /** Notes a guess unless the engine, which knows all its picks, could make this one. */
  private void compareWithReal(Trace trace, BitSet certain, int child) {
    BitSet real = trace.picks(this);
    if (isFresh()) {
      real.clear();
    }
    List<Integer> wrong =
        child != NONE
            ? real.get(child) ? List.of(child) : List.of()
            : certain.stream().filter(it -> !real.get(it)).boxed().toList();
    if (!wrong.isEmpty()) {
      doubt(trace, wrong.stream().filter(it -> child != NONE || isNamed(it)).toList());
    }
    if (child != NONE) {
      real.set(child);
    }
  }

  private boolean isFresh() {
    return stepper.state.next(round) >= flagsEnd();
  }

  private int flagsEnd() {
    return firstFlagCell + (count + Long.SIZE - 1) / Long.SIZE;
  }

  /** The children that have really been picked in the round that is under way. */
  BitSet realPicks(Trace trace) {
    return isFresh() ? new BitSet() : (BitSet) trace.picks(this).clone();
  }

  /** Notes a guess, and which children to follow in order to settle it. */
  void doubt(Trace trace, List<Integer> suspects) {
    List<PlanNode> children = part.node.children();
    int room = Math.max(MOST_FOLLOWED_OF_WIDE - followed.cardinality(), 0);
    trace.guessedPicks(
        count <= MOST_FOLLOWED
            ? children
            : suspects.stream().limit(room).map(children::get).toList());
  }

  private int drawn(int child) {
    if (child != NONE) {
      stepper.drew(part, Run.Draw.Kind.CHILD, child + 1L);
    }
    return child;
  }

  @Override
  public void restart(Tick tick) {
    restartedInStep = stepper.steps;
    for (int cell = round; cell < flagsEnd(); cell++) {
      stepper.state.set(cell, 0);
    }
  }
}
