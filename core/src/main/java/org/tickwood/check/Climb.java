package org.tickwood.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.check.Guarded.Cause;
import org.tickwood.check.Guarded.Lapse;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;

/**
 * Follows one result of a condition up the tree, to the first work that it lets start.
 *
 * <p>It carries three sets of answers that the node reached so far may give: when the condition
 * gave that result, when it gave the other one, and when it was not asked at all. The work is
 * watched if it stands under a reactive node, and neither of the last two sets leads to it. A
 * fourth set holds the ways in which a reaction may end. At least one must keep the work stopped.
 */
final class Climb {
  /**
   * Where a climb ends.
   *
   * @param guarded null if the result lets no work start
   * @param sharedBy an aggregate on the way, whose other members can overrule the condition
   */
  record End(@Nullable Guarded guarded, @Nullable PlanNode sharedBy) {}

  /** All that decides the rest of a climb, as long as every habit on the way was known. */
  record State(
      PlanNode node,
      int good,
      int adverse,
      int reacted,
      int unasked,
      @Nullable PlanNode sharedBy) {}

  private final Work work;
  private final Answers ever;
  private final Answers intended;
  private final Answers atEnd;

  private PlanNode node;
  private int good;
  private int adverse;
  private int reacted;
  private int unasked;
  private @Nullable PlanNode leftOutBy;
  private @Nullable PlanNode overruledBy;
  private @Nullable PlanNode unknown;
  private @Nullable PlanNode sharedBy;

  Climb(Work work, Answers ever, Answers intended, Answers atEnd, PlanNode condition, int result) {
    this.work = work;
    this.ever = ever;
    this.intended = intended;
    this.atEnd = atEnd;
    node = condition;
    good = result;
    adverse = Answers.FINISHED ^ result;
    reacted = adverse;
  }

  /**
   * Climbs until it meets work, or the path of an earlier climb.
   *
   * @param known where the climbs so far have ended, by the states that they passed
   */
  End toWork(Map<State, End> known) {
    List<State> passed = new ArrayList<>();
    End end = null;
    while (end == null) {
      unasked |= Answers.ofPreconditions(node);
      blame();
      if (!node.children().isEmpty() && unknown == null) {
        passed.add(new State(node, good, adverse, reacted, unasked, sharedBy));
        end = known.get(passed.get(passed.size() - 1));
      }
      end = end != null ? end : step();
    }
    // Who is to blame depends on the way so far, so such an end is not for other climbs.
    Lapse lapse = end.guarded() == null ? null : end.guarded().lapse();
    if (lapse == null || (lapse.cause() != Cause.LEFT_OUT && lapse.cause() != Cause.OVERRULED)) {
      for (State state : passed) {
        known.put(state, end);
      }
    }
    return end;
  }

  /** Null if the climb goes on. */
  private @Nullable End step() {
    PlanNode parent = node.parent();
    Guarded guarded = parent == null ? null : workUnder(parent);
    if (parent == null || guarded != null) {
      return new End(guarded, sharedBy);
    }
    rise(parent);
    return null;
  }

  private void blame() {
    boolean hides = (unasked & (good | Answers.SKIPPED)) != 0;
    leftOutBy = !hides ? null : leftOutBy == null ? node : leftOutBy;
    overruledBy = (adverse & good) == 0 ? null : overruledBy == null ? node : overruledBy;
  }

  private @Nullable Guarded workUnder(PlanNode parent) {
    if (parent.has(Habit.PARALLEL)) {
      return beside(parent);
    } else if (Answers.advance(parent) != 0) {
      boolean overlaps = parent.has(Habit.PIPELINED);
      int moves = Answers.advance(parent) | Answers.SKIPPED | (overlaps ? Answers.RUNNING : 0);
      return startedBy(moves, overlaps, parent, work.after(parent, node));
    } else if (parent.has(Habit.BRANCHES)) {
      return node.position() == 0 ? branch(parent) : null;
    }
    return Answers.maps(parent) ? null : underVague(parent);
  }

  private @Nullable Guarded branch(PlanNode parent) {
    Guarded guarded = null;
    for (int i = 1; i < Math.min(parent.children().size(), 3) && guarded == null; i++) {
      int picks = i == 1 ? Answers.SUCCESS : Answers.FAILURE;
      guarded = startedBy(picks, true, parent, work.within(parent.children().get(i)));
    }
    return guarded;
  }

  /** With {@code overlaps}, the parent leaves the work running while this child runs. */
  private @Nullable Guarded startedBy(
      int starts, boolean overlaps, PlanNode parent, Work.Range range) {
    // Work that starts only where the condition is not asked is unwatched on either reading.
    int starters = (adverse & starts) == 0 ? good | unasked : good;
    if (range.isEmpty() || ((starters & starts) == 0 && unknown == null) || isReaction(starts)) {
      return null;
    }
    Lapse lapse =
        parent.has(Habit.REACTIVE)
            ? lapse(starts | Answers.SKIPPED | (overlaps ? Answers.RUNNING : 0))
            : new Lapse(parent.has(Habit.RESUMES) ? Cause.RESUMED : Cause.UNKNOWN_HABITS, parent);
    if (lapse == null && parent.has(Habit.GATES)) {
      lapse = new Lapse(Cause.LEFT_OUT, parent);
    }
    return new Guarded(parent, List.of(range), lapse);
  }

  /** What is wrong, if the work goes on after any of these answers. */
  private @Nullable Lapse lapse(int goesOn) {
    if ((adverse & goesOn) != 0) {
      return new Lapse(Cause.OVERRULED, Objects.requireNonNullElse(overruledBy, node));
    } else if ((unasked & goesOn) != 0) {
      return new Lapse(Cause.LEFT_OUT, Objects.requireNonNullElse(leftOutBy, node));
    } else if (unknown != null) {
      return new Lapse(Cause.UNKNOWN_HABITS, unknown);
    }
    return (reacted & ~goesOn) == 0 ? new Lapse(Cause.IN_VAIN, node) : null;
  }

  /**
   * A first child that runs for as long as all is well, and whose failure ends the rest, watches.
   */
  private @Nullable Guarded beside(PlanNode parallel) {
    Work.Range earlier = work.before(parallel, node);
    Work.Range later = work.after(parallel, node);
    if (earlier.isEmpty() && later.isEmpty()) {
      return null;
    }
    boolean stands =
        earlier.isEmpty()
            && (good & Answers.SUCCESS) == 0
            && (good & Answers.RUNNING) != 0
            && Answers.counts(parallel, "failure_count", 1);
    Lapse lapse = stands ? lapse(~Answers.FAILURE) : new Lapse(Cause.BESIDE, parallel);
    return new Guarded(parallel, List.of(earlier, later), lapse);
  }

  /** The parent does not say in what order it takes its children. */
  private @Nullable Guarded underVague(PlanNode parent) {
    boolean resumes = parent.has(Habit.RESUMES);
    boolean endsIt =
        resumes
            && good == Answers.SUCCESS
            && parent.has(Habit.MASKS_FAILURE)
            && !parent.has(Habit.MASKS_SUCCESS);
    Work.Range later = work.after(parent, node);
    if (later.isEmpty() || endsIt) {
      return null;
    }
    return new Guarded(
        parent, List.of(later), new Lapse(resumes ? Cause.RESUMED : Cause.UNKNOWN_HABITS, parent));
  }

  private void rise(PlanNode parent) {
    int advance = Answers.advance(parent);
    if (parent.has(Habit.AGGREGATES) && adverse == advance && parent.children().size() > 1) {
      // An aggregate is one condition, so it is its answer that must be able to halt the work.
      sharedBy = parent;
      unasked = (unasked & Answers.SKIPPED) == 0 ? unasked : unasked | good;
    } else if (advance != 0 || parent.has(Habit.BRANCHES) || Answers.maps(parent)) {
      unasked =
          lift(parent, unasked) | (unasked & Answers.SKIPPED & ever.of(parent)) | bypasses(parent);
      good = lift(parent, good);
      adverse = lift(parent, adverse);
      reacted = atEnd.lift(parent, node, reacted);
    } else if (parent.has(Habit.PARALLEL)) {
      boolean needsAll =
          ImplicitPorts.needsEveryChild(parent) && !ever.mayGive(parent, Answers.RUNNING);
      good = throughParallel(good, needsAll, ever.of(parent));
      adverse = throughParallel(adverse, needsAll, ever.of(parent));
      reacted = throughParallel(reacted, needsAll, ever.of(parent));
      unasked = throughParallel(unasked, needsAll, ever.of(parent));
    } else if (unknown == null) {
      unknown = parent;
    }
    unasked |= Answers.ofGate(parent) | ImplicitPorts.withoutRounds(parent);
    node = parent;
  }

  /** A pipeline that has been further also moves on from a child that runs. */
  private int lift(PlanNode parent, int answers) {
    boolean overtaken = parent.has(Habit.PIPELINED) && (answers & Answers.RUNNING) != 0;
    return intended.lift(parent, node, overtaken ? answers | Answers.advance(parent) : answers);
  }

  /** What a parent whose order is known may give in a tick in which it does not tick this child. */
  private int bypasses(PlanNode parent) {
    if (Answers.advance(parent) != 0) {
      return ever.before(node) | resumedAt(parent, Answers.advance(parent));
    } else if (!parent.has(Habit.BRANCHES)) {
      return parent.has(Habit.GIVES_UP) && ever.mayGive(node, Answers.RUNNING)
          ? Answers.FAILURE
          : 0;
    } else if (node.position() == 0) {
      return resumedAt(parent, Answers.SUCCESS) | resumedAt(parent, Answers.FAILURE);
    }
    PlanNode test = parent.children().get(0);
    return ever.lift(
        parent, test, ever.of(test) & ~(node.position() == 1 ? Answers.SUCCESS : Answers.FAILURE));
  }

  /** What a parent may give when it resumes at the children that follow on one result of this. */
  private int resumedAt(PlanNode parent, int result) {
    int later = ever.lift(parent, node, result);
    boolean resumes = !parent.has(Habit.REACTIVE) && (later & Answers.RUNNING) != 0;
    return resumes && (good & result) != 0 && !isReaction(result) ? later : 0;
  }

  /**
   * Whether what follows on these answers always follows on the adverse result, and need not else.
   */
  private boolean isReaction(int starts) {
    return (adverse & ~starts) == 0 && (good & ~starts) != 0;
  }

  /** A parallel node that needs every child, and finishes in its tick, passes on each FAILURE. */
  private static int throughParallel(int answers, boolean needsAll, int any) {
    return answers == 0 || (needsAll && answers == Answers.FAILURE) ? answers : any;
  }
}
