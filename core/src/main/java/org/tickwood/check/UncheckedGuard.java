package org.tickwood.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.analysis.GuardNames;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Question;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.QuickSearches;
import org.tickwood.prove.Result;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;

/**
 * Finds conditions without a kind that seem meant to watch long work, and do not. It learns from
 * all the trees of a project, since one may show how a condition is meant.
 */
public final class UncheckedGuard {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unchecked-guard",
          "A condition is checked once before a long-running action, and not while the"
              + " action runs. It is reported if it has no `_kind` and seems meant as a"
              + " guard: it is checked in every tick elsewhere, or its ID suggests a stop"
              + " button, a battery or a connection.");

  /** A condition's ID, and the result on which work goes on. */
  public record Reading(String id, Status safe) {}

  private record Suspect(Reading reading, Span span, String message, Span action) {}

  private final Map<Reading, Span> reactiveUses = new HashMap<>();
  private final Map<Span, List<Suspect>> suspects = new LinkedHashMap<>();
  private final Set<Reading> safetyChecks = new LinkedHashSet<>();

  public void learn(Prover prover) {
    Plan plan = prover.plan();
    BitSet longs = new BitSet();
    Map<String, List<PlanNode>> usesById = new LinkedHashMap<>();
    for (PlanNode node : plan.nodes()) {
      if (node.origin() != PlanNode.Origin.BUILT_IN && node.children().isEmpty()) {
        longs.set(node.uid(), node.has(Habit.LONG));
        if (node.isCondition() && node.evaluation().kind() == Kind.UNSPECIFIED) {
          usesById.computeIfAbsent(node.model().id(), first -> new ArrayList<>()).add(node);
        }
      }
    }
    QuickSearches searches = new QuickSearches(prover);
    for (List<PlanNode> uses : longs.isEmpty() ? List.<List<PlanNode>>of() : usesById.values()) {
      Map<List<Object>, List<PlanNode>> alike =
          uses.stream().collect(Collectors.groupingBy(Question::of));
      for (PlanNode use : uses) {
        for (Status safe : List.of(Status.SUCCESS, Status.FAILURE)) {
          Guard guard = searches.readAsGuard(use, safe);
          PlanNode action = guard == null ? null : firstLongAction(plan, guard, longs);
          if (guard != null && action != null && !GuardNames.isRemedy(action.toString())) {
            learn(
                guard,
                action,
                prover.facts(),
                () ->
                    searches.searchUnwatched(
                        guard, action, alike.getOrDefault(Question.of(use), uses)));
          }
        }
      }
    }
  }

  private void learn(Guard guard, PlanNode action, Facts facts, Supplier<Result> unwatched) {
    PlanNode use = guard.use();
    Reading reading = new Reading(use.model().id(), guard.safe());
    if (readsAsSafetyCheck(reading)) {
      safetyChecks.add(reading);
    }
    if (facts.startsOver(guard.top())) {
      reactiveUses.putIfAbsent(reading, use.span());
    } else if (unwatched.get() instanceof Result.Found) {
      String message =
          use + " is checked once before " + action + " starts, but not while that action runs";
      suspects
          .computeIfAbsent(use.span(), first -> new ArrayList<>())
          .add(new Suspect(reading, use.span(), message, action.span()));
    }
  }

  private static @Nullable PlanNode firstLongAction(Plan plan, Guard guard, BitSet longs) {
    for (PlanNode work : guard.work()) {
      int uid = longs.nextSetBit(work.uid());
      if (uid >= 0 && uid <= work.lastUid()) {
        return plan.node(uid);
      }
    }
    return null;
  }

  private static boolean readsAsSafetyCheck(Reading reading) {
    return GuardNames.safeResult(reading.id()) == reading.safe();
  }

  /** The conditions that stand before long work, and whose IDs read as safety checks. */
  public List<Reading> safetyChecks() {
    return List.copyOf(safetyChecks);
  }

  /** At most one for each use in a file. */
  public List<Finding> findings() {
    return suspects.values().stream()
        .flatMap(readings -> readings.stream().filter(this::seemsMeantToWatch).limit(1))
        .map(this::finding)
        .toList();
  }

  /** Work on the adverse result, such as docking on a low battery, is a reaction and no risk. */
  private boolean seemsMeantToWatch(Suspect suspect) {
    Reading reading = suspect.reading();
    return GuardNames.safeResult(reading.id()) != null
        ? readsAsSafetyCheck(reading)
        : reactiveUses.containsKey(reading);
  }

  private Finding finding(Suspect suspect) {
    Span elsewhere = reactiveUses.get(suspect.reading());
    boolean isSafety = readsAsSafetyCheck(suspect.reading());
    List<Finding.Remark> remarks =
        new ArrayList<>(
            List.of(new Finding.Remark(suspect.action(), "the condition cannot stop this action")));
    if (elsewhere != null) {
      remarks.add(new Finding.Remark(elsewhere, "here it is checked in every tick"));
    }
    return RULE.at(suspect.span(), Grade.NOTE, suspect.message())
        .with(remarks)
        .suggesting(
            ("if it must be able to stop the action, put both in a ReactiveSequence or"
                    + " ReactiveFallback. Give the condition _kind=\"%s\", and Tickwood will prove"
                    + " that it can")
                .formatted(isSafety ? Kind.SAFETY : Kind.LIVE));
  }
}
