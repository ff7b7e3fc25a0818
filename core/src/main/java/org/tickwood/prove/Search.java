package org.tickwood.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;

/** Visits every state of a slice, tick by tick, so that the first run found is a shortest one. */
final class Search {
  /** What a visited state takes of the heap beside its cells, in words. */
  private static final int WORDS_A_VISIT = 10;

  /** A state, and the one from which it was first reached. */
  static final class Visit {
    final long[] cells;
    final int number;
    final boolean isBetweenTicks;
    final @Nullable Visit from;

    /** Kept only for a goal that wants an endless run, and only between pending states. */
    List<Visit> successors = List.of();

    Visit(long[] cells, int number, boolean isBetweenTicks, @Nullable Visit from) {
      this.cells = cells;
      this.number = number;
      this.isBetweenTicks = isBetweenTicks;
      this.from = from;
    }
  }

  private final Stepper stepper;
  private @Nullable Visit[] table = new Visit[64];

  /** Beside the table, so that a look-up seldom touches a visit that is not the one. */
  private int[] hashes = new int[table.length];

  private int count;
  private final List<Visit> pending = new ArrayList<>();
  private final BitSet isPending = new BitSet();

  Search(Stepper stepper) {
    this.stepper = stepper;
  }

  /** Whether one search, with no refinement, shows that a subtree has no run that a goal wants. */
  static boolean rulesOut(Facts facts, PlanNode top, Detail detail, Goal goal, Budget budget) {
    try {
      return new Search(facts.stepper(top, detail, goal, budget)).run() == null;
    } catch (Budget.Exhausted | Unexplorable limit) {
      return false;
    }
  }

  /** A run that the goal wants, or null if there is none. */
  @Nullable Trace run() {
    Deque<Visit> thisTick = new ArrayDeque<>(List.of(visit(null)));
    Deque<Visit> nextTick = new ArrayDeque<>();
    List<Visit> found = new ArrayList<>();
    while (!thisTick.isEmpty()) {
      Visit visit = thisTick.removeFirst();
      if (expand(visit, found)) {
        return replay(pathTo(visit), -1);
      }
      for (int i = 0; i < found.size(); i++) {
        // Depth first, a tick that ends as the goal wants is found without trying all the others.
        Visit next = found.get(stepper.goal.wantsFewestSteps() ? i : found.size() - 1 - i);
        if (next.isBetweenTicks) {
          nextTick.addLast(next);
        } else if (stepper.goal.wantsFewestSteps()) {
          thisTick.addLast(next);
        } else {
          thisTick.addFirst(next);
        }
      }
      if (thisTick.isEmpty()) {
        Deque<Visit> spare = thisTick;
        thisTick = nextTick;
        nextTick = spare;
      }
    }
    return pending.isEmpty() ? null : endlessRun();
  }

  /** Collects the new successors of a state. True if a step from it reaches the goal. */
  private boolean expand(Visit visit, List<Visit> found) {
    found.clear();
    do {
      stepper.budget.spend(1 + visit.cells.length / 16);
      stepper.state.load(visit.cells);
      if (stepper.step()) {
        if (stepper.hasReached) {
          stepper.choices.clear();
          return true;
        }
        int known = count;
        Visit next = visit(visit);
        if (count > known) {
          found.add(next);
        }
        if (isPending.get(visit.number)
            && isPending.get(next.number)
            && !visit.successors.contains(next)) {
          stepper.budget.spend(2);
          visit.successors.add(next);
        }
      }
    } while (stepper.choices.advance());
    return false;
  }

  /** Finds the stepper's state among those visited, or adds it. */
  private Visit visit(@Nullable Visit from) {
    State state = stepper.state;
    int hash = state.hash();
    int slot = hash & (table.length - 1);
    for (Visit known = table[slot]; known != null; known = table[slot]) {
      if (hashes[slot] == hash && state.matches(known.cells)) {
        return known;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    Visit visit = new Visit(state.save(), count++, stepper.isBetweenTicks(), from);
    stepper.budget.spend(WORDS_A_VISIT + visit.cells.length);
    table[slot] = visit;
    hashes[slot] = hash;
    if (2 * count > table.length) {
      grow();
    }
    if (stepper.goal.wantsEndlessRun() && stepper.goal.pending(stepper)) {
      stepper.budget.spend(WORDS_A_VISIT);
      visit.successors = new ArrayList<>(2);
      pending.add(visit);
      isPending.set(visit.number);
    }
    return visit;
  }

  private void grow() {
    @Nullable Visit[] old = table;
    int[] oldHashes = hashes;
    table = new Visit[4 * old.length];
    hashes = new int[table.length];
    for (int i = 0; i < old.length; i++) {
      if (old[i] != null) {
        int slot = oldHashes[i] & (table.length - 1);
        while (table[slot] != null) {
          slot = (slot + 1) & (table.length - 1);
        }
        table[slot] = old[i];
        hashes[slot] = oldHashes[i];
      }
    }
  }

  private @Nullable Trace endlessRun() {
    List<Visit> loop = new FairLoops(stepper, pending, count).first();
    if (loop.isEmpty()) {
      return null;
    }
    List<Visit> path = pathTo(loop.get(0));
    int loopFrom = path.size() - 1;
    path.addAll(loop.subList(1, loop.size()));
    return replay(path, loopFrom);
  }

  private static List<Visit> pathTo(Visit last) {
    List<Visit> path = new ArrayList<>();
    for (Visit visit = last; visit != null; visit = visit.from) {
      path.add(visit);
    }
    Collections.reverse(path);
    return path;
  }

  /** Goes through a path again with a trace. A finite one has one more step, to its goal. */
  private Trace replay(List<Visit> path, int loopFrom) {
    Trace trace = new Trace();
    for (int i = 0; i < path.size() - (loopFrom < 0 ? 0 : 1); i++) {
      long[] from = path.get(i).cells;
      do {
        stepper.state.load(from);
      } while (!leadsTo(i + 1 < path.size() ? path.get(i + 1) : null) && stepper.choices.advance());
      stepper.choices.repeat();
      stepper.state.load(from);
      if (i == loopFrom) {
        trace.startLoop();
      }
      stepper.trace = trace;
      stepper.step();
      stepper.trace = null;
      stepper.choices.clear();
    }
    if (loopFrom >= 0) {
      trace.endLoop();
    }
    return trace;
  }

  private boolean leadsTo(@Nullable Visit next) {
    return stepper.step()
        && (next == null ? stepper.hasReached : stepper.state.matches(next.cells));
  }
}
