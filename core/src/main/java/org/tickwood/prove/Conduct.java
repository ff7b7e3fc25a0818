package org.tickwood.prove;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/**
 * Where one rule goes on each answer of each child, as seen when all its children may give
 * anything. It is a graph whose vertices are the rule's two entries and its children's answers.
 */
final class Conduct extends Goal {
  private static final int START = 0;
  private static final int RESUME = 1;
  private static final int ENTRIES = 2;
  private static final int STATUSES = 4;

  /** A habit that the rule declares, and a move of its own that the habit rules out. */
  record Breach(Habit habit, Turn turn, int move) {}

  @Nullable Breach breach;

  private final int children;
  private final Set<Habit> declared;

  /** From a vertex: the moves that the rule makes there. */
  private final Map<Integer, Set<Integer>> moves = new HashMap<>();

  /** From an answer: the children that are ticked next, be that in a later tick of the same run. */
  private final Map<Integer, Set<Integer>> successors = new HashMap<>();

  /** For a child that gives RUNNING: the siblings that are then halted, and those that run on. */
  private final Map<Integer, BitSet> halted = new HashMap<>();

  private final Map<Integer, BitSet> spared = new HashMap<>();

  /** Whether the children answered in groups, and so are all one vertex. */
  private boolean isGrouped;

  private boolean isKnown = true;

  /** For a rule that is not known, whether it says that its children run side by side. */
  private boolean overlapsUnseen;

  private List<Part> runningBefore = List.of();

  Conduct(int children, Set<Habit> declared) {
    this.children = children;
    this.declared = declared;
  }

  static Conduct anything(PlanNode node) {
    Conduct conduct = new Conduct(node.children().size(), Set.of());
    conduct.overlapsUnseen = node.has(Habit.PARALLEL) || node.has(Habit.PIPELINED);
    conduct.isKnown = false;
    return conduct;
  }

  private int vertex(int child, int outcome) {
    return ENTRIES + STATUSES * (isGrouped ? 0 : child) + ~outcome;
  }

  @Override
  boolean haltsTop() {
    return true;
  }

  @Override
  void ticked(Stepper stepper, Part part, boolean wasRunning) {
    isGrouped |= !part.members.isEmpty();
    if (part.parent == null && !wasRunning) {
      stepper.state.set(FIRST_CELL, 0);
    }
  }

  @Override
  void returned(Stepper stepper, Part part, int outcome, boolean wasTicked) {
    if (part.parent != null) {
      stepper.state.set(
          FIRST_CELL, Statuses.isFinished(outcome) ? vertex(part.node.position(), outcome) : 0);
      runningBefore = outcome == Move.RUNNING && !isGrouped ? stepper.running() : List.of();
    } else if (outcome != Move.RUNNING) {
      stepper.state.set(FIRST_CELL, 0);
    }
  }

  @Override
  void moved(Stepper stepper, Part part, Turn turn, int move) {
    int from =
        turn.followsChild()
            ? vertex(turn.child(), turn.outcome())
            : turn.outcome() == Turn.START ? START : RESUME;
    moves.computeIfAbsent(from, first -> new HashSet<>()).add(isGrouped ? Math.min(move, 0) : move);
    int previous = (int) stepper.state.get(FIRST_CELL);
    if (move >= 0 && previous != 0) {
      successors.computeIfAbsent(previous, first -> new HashSet<>()).add(move);
      // It is forgotten at once, or each pair of children would be a state.
      stepper.state.set(FIRST_CELL, 0);
    }
    for (Part sibling : turn.outcome() == Move.RUNNING ? runningBefore : List.<Part>of()) {
      if (sibling.parent != null && sibling.node.position() != turn.child()) {
        boolean runsOn = stepper.isRunning(sibling) && (move >= 0 || move == Move.RUNNING);
        (runsOn ? spared : halted)
            .computeIfAbsent(turn.child(), first -> new BitSet())
            .set(sibling.node.position());
      }
    }
    if (breach == null && !declared.isEmpty() && !isGrouped && turn.outcome() != Move.SKIPPED) {
      Habit broken =
          new Habits(declared, children, child -> stepper.isRunning(part.children[child]))
              .against(turn, move);
      breach = broken == null ? null : new Breach(broken, turn, move);
    }
  }

  /** Whether it turns its one child's SUCCESS into FAILURE, and FAILURE into SUCCESS. */
  boolean inverts() {
    return children == 1
        && Set.of(Move.FAILURE).equals(moves.get(vertex(0, Move.SUCCESS)))
        && Set.of(Move.SUCCESS).equals(moves.get(vertex(0, Move.FAILURE)));
  }

  /** Whether it goes back to its first child in each tick. */
  boolean startsOver() {
    return children > 1
        && !isGrouped
        && Set.of(0).equals(moves.get(RESUME))
        && !goesOnAfterRunning(0);
  }

  boolean goesOnAfterRunning(int child) {
    return !isKnown
        || moves.getOrDefault(vertex(child, Move.RUNNING), Set.of()).stream()
            .anyMatch(move -> move >= 0);
  }

  /**
   * Whether it resets all its other children, finished ones too, whenever this one gives RUNNING.
   */
  boolean leavesRunningAlone(int child) {
    return Set.of(Move.RUNNING_ALONE).equals(moves.get(vertex(child, Move.RUNNING)));
  }

  boolean skipsAtStart() {
    return moves.getOrDefault(START, Set.of()).contains(Move.SKIPPED);
  }

  /** The later children that a child's result leads to, and those that they lead to in turn. */
  BitSet enteredOn(int child, int result) {
    BitSet entered = new BitSet();
    if (!isKnown || isGrouped) {
      entered.set(child + 1, children);
      return entered;
    }
    addLater(child, result, entered);
    BitSet onOther = new BitSet();
    addLater(child, Move.SUCCESS + Move.FAILURE - result, onOther);
    onOther.andNot(entered);
    for (int next = entered.nextSetBit(0); next >= 0; next = entered.nextSetBit(next + 1)) {
      addLater(next, Move.SUCCESS, entered);
      addLater(next, Move.FAILURE, entered);
      entered.andNot(onOther);
    }
    return entered;
  }

  private void addLater(int child, int result, BitSet entered) {
    for (int next : successors.getOrDefault(vertex(child, result), Set.of())) {
      if (next > child) {
        entered.set(next);
      }
    }
  }

  boolean haltsOnRunning(int child) {
    return halted.containsKey(child);
  }

  /** The siblings that may be running together with a child. */
  BitSet runsBeside(int child) {
    BitSet beside = (BitSet) spared.getOrDefault(child, new BitSet()).clone();
    spared.forEach(
        (other, siblings) -> beside.set(other, beside.get(other) || siblings.get(child)));
    beside.set(0, isGrouped || overlapsUnseen ? children : 0);
    return beside;
  }

  /** The siblings that it halts whenever this child gives RUNNING while they run. */
  BitSet haltedByRunning(int child) {
    BitSet always = (BitSet) halted.getOrDefault(child, new BitSet()).clone();
    always.andNot(spared.getOrDefault(child, new BitSet()));
    return always;
  }

  /**
   * Where the rest of a tick can lead.
   *
   * @param results the statuses that the node can end it with
   */
  record Reach(BitSet children, int results) {}

  /** From the moment at which a child gives one of some statuses. */
  Reach after(int child, int statuses, IntUnaryOperator answersOf) {
    return walk(verticesOf(child, statuses), answersOf);
  }

  /** From the start of a tick in which the node is not running or, if it may resume, of any. */
  Reach fromStart(boolean mayResume, IntUnaryOperator answersOf) {
    return walk(mayResume ? List.of(START, RESUME) : List.of(START), answersOf);
  }

  private List<Integer> verticesOf(int child, int statuses) {
    return IntStream.range(0, Integer.bitCount(statuses))
        .mapToObj(i -> vertex(child, Statuses.nth(statuses, i)))
        .toList();
  }

  private Reach walk(List<Integer> from, IntUnaryOperator answersOf) {
    BitSet reached = new BitSet();
    int results = 0;
    Deque<Integer> waiting = new ArrayDeque<>(from);
    while (!waiting.isEmpty()) {
      int vertex = waiting.pop();
      if (!isKnown) {
        reached.set(0, children);
        return new Reach(reached, Statuses.ANY);
      }
      for (int move : moves.getOrDefault(vertex, Set.of())) {
        if (move < 0) {
          results |= Statuses.of(move == Move.RUNNING_ALONE ? Move.RUNNING : move);
        } else if (!reached.get(move)) {
          reached.set(move, isGrouped ? children : move + 1);
          int any =
              isGrouped
                  ? IntStream.range(0, children).map(answersOf).reduce(0, (a, b) -> a | b)
                  : answersOf.applyAsInt(move);
          waiting.addAll(verticesOf(move, any));
        }
      }
    }
    return new Reach(reached, results);
  }
}
