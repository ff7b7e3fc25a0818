package org.tickwood.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.check.Guarded.Cause;
import org.tickwood.check.Guarded.Lapse;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Reuse;
import org.tickwood.source.Finding;

/**
 * Judges the uses of safety and live conditions.
 *
 * <p>Unless its habits say so, it is not known which result of a condition is the adverse one. So
 * both are tried: a use is sound if the work that starts on one of them is watched, and what starts
 * on the other is then its reaction.
 */
final class Watchers {
  /** The reading of a use in which {@code result} means that all is well. */
  private record Reading(int result, Guarded guarded, @Nullable PlanNode sharedBy) {}

  private final Work work;
  private final Answers ever;
  private final Answers intended;
  private final Answers atEnd;
  private final Stalls stalls;
  private final Consumer<Finding> report;
  private final Map<Climb.State, Climb.End> climbed = new HashMap<>();

  /** For each reactive node met, its first child that always starts with work. */
  private final Map<PlanNode, Optional<PlanNode>> firstSlow = new HashMap<>();

  /** For the condition at hand, by result: the work that is watched, and the reactions. */
  private final Map<Integer, Cover> watched = new HashMap<>();

  private final Map<Integer, Cover> reactions = new HashMap<>();

  Watchers(Plan plan, Consumer<Finding> report) {
    work = new Work(plan);
    ever = new Answers(plan, Answers.Outlook.EVER);
    intended = new Answers(plan, Answers.Outlook.INTENDED);
    atEnd = new Answers(plan, Answers.Outlook.AT_END);
    stalls = new Stalls(plan, ever);
    this.report = report;
  }

  static boolean mustWatch(PlanNode node) {
    return node.evaluation().kind().isNeverSkipped() && node.children().isEmpty();
  }

  /** Takes all the uses of one condition. */
  void judge(List<PlanNode> uses) {
    watched.clear();
    reactions.clear();
    Map<PlanNode, List<Reading>> readings = new LinkedHashMap<>();
    for (PlanNode use : uses) {
      if (mustWatch(use) || isAlwaysAsked(use)) {
        readings.put(use, readings(use));
      }
    }
    readings.forEach(this::noteWatched);
    readings.forEach(
        (use, own) -> {
          if (mustWatch(use)) {
            judge(use, own);
          }
        });
  }

  private static boolean isAlwaysAsked(PlanNode use) {
    PlanNode aggregate = Reuse.aggregateOf(use);
    return !Reuse.isKept(use)
        && !Reuse.isAsync(use)
        && (aggregate == null || isAlwaysAsked(aggregate));
  }

  private List<Reading> readings(PlanNode use) {
    List<Reading> readings = new ArrayList<>(2);
    for (int result : List.of(Answers.SUCCESS, Answers.FAILURE)) {
      Climb.End end = new Climb(work, ever, intended, atEnd, use, result).toWork(climbed);
      Guarded guarded = end.guarded();
      if (guarded != null) {
        readings.add(new Reading(result, unlessStalled(guarded), end.sharedBy()));
      }
    }
    return readings;
  }

  private Guarded unlessStalled(Guarded guarded) {
    return stalls
        .above(guarded.at())
        .filter(stall -> stall.certain() && (guarded.lapse() == null || guarded.isUnproven()))
        .map(
            stall ->
                new Guarded(guarded.at(), guarded.work(), new Lapse(Cause.STALLED, stall.by())))
        .orElse(guarded);
  }

  /** A condition that claims to be safe on both results has said nothing. */
  private static boolean isAdverse(PlanNode use, Reading reading) {
    return use.has(Habit.SAFE_ON_SUCCESS) != use.has(Habit.SAFE_ON_FAILURE)
        && use.has(Habit.SAFE_ON_FAILURE) == (reading.result() == Answers.SUCCESS);
  }

  private void noteWatched(PlanNode use, List<Reading> readings) {
    for (Reading reading : readings) {
      if (reading.guarded().lapse() == null
          && reading.sharedBy() == null
          && !isAdverse(use, reading)) {
        reading.guarded().work().forEach(cover(watched, reading)::add);
        for (Reading other : readings) {
          if (other.result() != reading.result() && !follows(other, reading)) {
            other.guarded().work().forEach(cover(reactions, other)::add);
          }
        }
      }
    }
  }

  private static Cover cover(Map<Integer, Cover> covers, Reading reading) {
    return covers.computeIfAbsent(reading.result(), result -> new Cover());
  }

  /** Whether a reaction also starts when the work has succeeded, and so may be the next work. */
  private static boolean follows(Reading reaction, Reading reading) {
    PlanNode at = reaction.guarded().at();
    return at.uid() < reading.guarded().at().uid() && at.has(Habit.ADVANCES_ON_SUCCESS);
  }

  private void judge(PlanNode use, List<Reading> all) {
    List<Reading> open = new ArrayList<>(2);
    for (Reading reading : all) {
      if (isAdverse(use, reading)) {
        continue;
      }
      if (reading.guarded().lapse() == null || firstUnwatched(reading) < 0) {
        remark(use, reading, all);
        return;
      }
      if (cover(reactions, reading).firstMissing(reading.guarded().work()) >= 0) {
        open.add(reading);
      }
    }
    if (!open.isEmpty()) {
      reportLapse(use, open);
    } else if (all.isEmpty()) {
      lookBack(use);
    }
  }

  private int firstUnwatched(Reading reading) {
    return cover(watched, reading).firstMissing(reading.guarded().work());
  }

  /** Names the reading that comes nearest to being sound, and the other one beside it. */
  private void reportLapse(PlanNode use, List<Reading> open) {
    open.sort(
        Comparator.comparing((Reading reading) -> !reading.guarded().isUnproven())
            .thenComparing(reading -> !reading.guarded().at().has(Habit.REACTIVE)));
    Guarded guarded = open.get(0).guarded();
    PlanNode first = work.get(firstUnwatched(open.get(0)));
    PlanNode other = work.get(firstUnwatched(open.get(open.size() - 1)));
    Lapse lapse = Objects.requireNonNull(guarded.lapse());
    report.accept(WatchFindings.lapse(use, lapse, first, other, !guarded.isUnproven()));
  }

  /** Says what is doubtful about a use that watches its work. */
  private void remark(PlanNode use, Reading reading, List<Reading> all) {
    PlanNode at = reading.guarded().at();
    PlanNode slow = at.has(Habit.PIPELINED) || !at.has(Habit.REACTIVE) ? null : firstSlow(at);
    if (slow != null && slow.lastUid() < use.uid()) {
      int unwatched = firstUnwatchedOnAnyResult(work.within(slow));
      if (unwatched >= 0) {
        PlanNode ahead = work.get(unwatched);
        report.accept(
            WatchFindings.lapse(
                use, new Lapse(Cause.TOO_LATE, at), ahead, ahead, ahead.has(Habit.LONG)));
      }
    }
    if (use.evaluation().kind() != Kind.SAFETY) {
      return;
    }
    if (reading.sharedBy() != null) {
      report.accept(WatchFindings.shared(use, reading.sharedBy()));
    }
    if (reading.guarded().lapse() == null) {
      stalls.above(at).ifPresent(stall -> report.accept(WatchFindings.mayStall(use, stall.by())));
    }
    for (Reading other : all) {
      boolean doubtful =
          other.guarded().lapse() != null && follows(other, reading) && !isAdverse(use, other);
      if (doubtful && firstUnwatched(other) >= 0) {
        report.accept(
            WatchFindings.takenAsReaction(use, work.get(firstUnwatched(other)), other.result()));
      }
    }
  }

  private @Nullable PlanNode firstSlow(PlanNode reactive) {
    int moves = Answers.advance(reactive) | Answers.SKIPPED;
    return firstSlow
        .computeIfAbsent(
            reactive,
            parent ->
                parent.children().stream()
                    .filter(child -> !intended.mayGive(child, moves) && ever.mayGive(child, moves))
                    .filter(child -> !work.within(child).isEmpty())
                    .findFirst())
        .orElse(null);
  }

  private int firstUnwatchedOnAnyResult(Work.Range range) {
    int first = range.from();
    for (Cover cover : watched.values()) {
      int missing = cover.firstMissing(List.of(range));
      if (missing < 0) {
        return missing;
      }
      first = Math.max(first, missing);
    }
    return first;
  }

  /** A use that lets no work start may have been meant for the work before it. */
  private void lookBack(PlanNode use) {
    PlanNode child = use;
    for (PlanNode parent = use.parent(); parent != null; child = parent, parent = parent.parent()) {
      Work.Range earlier = work.before(parent, child);
      if (!earlier.isEmpty() && !parent.has(Habit.BRANCHES) && !Answers.maps(parent)) {
        int unwatched = firstUnwatchedOnAnyResult(earlier);
        boolean reactive = parent.has(Habit.REACTIVE);
        if (unwatched >= 0 && (reactive || use.evaluation().kind() == Kind.SAFETY)) {
          PlanNode ahead = work.get(unwatched);
          report.accept(
              WatchFindings.lapse(use, new Lapse(Cause.TOO_LATE, parent), ahead, ahead, reactive));
        }
        return;
      }
    }
  }
}
