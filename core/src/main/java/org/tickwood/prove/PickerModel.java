package org.tickwood.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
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
  /** Up to this many children are all followed from the start. */
  private static final int NARROW = 5;

  /** Up to this many are all followed after a guess. */
  private static final int MOST_FOLLOWED = 9;

  /** Of a node with more children, no more than this many are followed. */
  private static final int MOST_FOLLOWED_OF_WIDE = 5;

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
    followed.set(0, count <= NARROW || stepper.detail.samplesOnly ? count : 0);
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
    double[] weights = new double[count];
    Arrays.fill(weights, 1);
    return drawn(pick(weights, candidates(weights), followed));
  }

  @Override
  public int byWeight(Tick tick, List<DoubleInput> inputs) {
    double[] weights = numbers.read(inputs, this::isPicked);
    int child = pick(weights, candidates(weights), followed);
    stepper.trace(trace -> numbers.arrangeWeights(trace, inputs, child));
    return drawn(child);
  }

  @Override
  public int best(Tick tick, List<DoubleInput> inputs, int favourite, double bonus) {
    double[] scores = numbers.read(inputs, this::isPicked);
    boolean hasFavourite = favourite >= 0 && favourite < count;
    double added = bonus > 0 ? bonus : 0;
    if (hasFavourite && scores[favourite] > 0) {
      boolean isBonusKnown = !part.readsSamples || stepper.detail.samplesOnly;
      scores[favourite] = isBonusKnown ? scores[favourite] + added : Double.NaN;
      if (!isBonusKnown) {
        stepper.guessed(Set.of());
      }
    }
    BitSet known = followed;
    if (!part.readsSamples && inputs.stream().allMatch(it -> PortHandles.keyOf(it) == null)) {
      // Literals give one order, so there are no subsets to fear.
      known = new BitSet();
      known.set(0, count);
    }
    List<Integer> options = candidates(scores);
    int rival = NONE;
    for (int child : options) {
      if (known.get(child) && scores[child] > 0 && beats(child, rival, scores, favourite)) {
        rival = child;
      }
    }
    int leader = rival;
    options.removeIf(
        child -> scores[child] > 0 && child != leader && !beats(child, leader, scores, favourite));
    int child = pick(scores, options, known);
    stepper.trace(trace -> numbers.arrangeScores(trace, inputs, scores, child, favourite, added));
    return child;
  }

  private static boolean beats(int child, int other, double[] scores, int favourite) {
    return other == NONE
        || scores[child] > scores[other]
        || (scores[child] == scores[other]
            && (child == favourite || (other != favourite && child < other)));
  }

  private boolean isPicked(int child) {
    return picked.isSet(stepper, child);
  }

  /** NaN stands for a number that is not known. */
  private List<Integer> candidates(double[] values) {
    List<Integer> candidates = new ArrayList<>(count);
    for (int child = 0; child < count; child++) {
      if (!(values[child] <= 0) && !isPicked(child)) {
        candidates.add(child);
      }
    }
    return candidates;
  }

  private int pick(double[] values, List<Integer> options, BitSet known) {
    stepper.budget.spend(count / 64);
    long before = stepper.state.get(round);
    boolean mayEnd =
        options.stream().noneMatch(child -> values[child] > 0 && (known.get(child) || before == 0));
    if (stepper.detail.samplesOnly && count > MOST_FOLLOWED) {
      keepFew(options);
    }
    int option = stepper.choose(options.size() + (mayEnd ? 1 : 0));
    int child = option < options.size() ? options.get(option) : NONE;
    stepper.trace(trace -> compareWithReal(trace, values, child));
    if (child != NONE && known.get(child)) {
      picked.set(stepper, child);
    }
    if (child != NONE && known.cardinality() < count) {
      boolean begins = before == 0 || restartedInStep == stepper.steps;
      stepper.state.set(round, begins ? BEGUN : before == CONTINUED ? CONTINUED_AGAIN : CONTINUED);
    }
    return child;
  }

  /** Leaves the children that the question names, and the first of the others. */
  private void keepFew(List<Integer> options) {
    int first = options.stream().filter(child -> !isNamed(child)).findFirst().orElse(NONE);
    options.removeIf(child -> child != first && !isNamed(child));
  }

  private boolean isNamed(int position) {
    PlanNode child = part.node.children().get(position);
    return stepper.detail.followedChildren.contains(child)
        || stepper.detail.singled.stream().anyMatch(child::contains);
  }

  /** Notes a guess unless the engine, which knows all its picks, could make this one. */
  private void compareWithReal(Trace trace, double[] values, int child) {
    BitSet real = trace.picks(this);
    if (isFresh()) {
      real.clear();
    }
    List<Integer> wrong =
        child != NONE
            ? real.get(child) ? List.of(child) : List.of()
            : IntStream.range(0, count)
                .filter(it -> values[it] > 0 && !real.get(it))
                .boxed()
                .toList();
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
