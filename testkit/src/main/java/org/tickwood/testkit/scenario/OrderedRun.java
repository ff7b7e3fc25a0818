package org.tickwood.testkit.scenario;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Span;

/** One run of a scenario, with what it takes to compare it with a run in another order. */
final class OrderedRun {
  /** The first thing in which two runs differ, and what each gave. */
  record Difference(String where, String first, String second) {}

  private final Map<Span, PlanNode> parallels = new LinkedHashMap<>();
  private final Map<Readings.Read, String> reads = new LinkedHashMap<>();

  /** The ticks in which a Parallel ended before all its children had. */
  private final BitSet cutShort = new BitSet();

  private final Outcome outcome;

  /** Adds observers to the runner. */
  OrderedRun(ScenarioRunner runner, Scenario scenario) {
    outcome =
        runner
            .seedEachNode()
            .observe(plan -> new Notes())
            .observe(plan -> new Readings(plan, reads))
            .run(scenario);
  }

  Outcome outcome() {
    return outcome;
  }

  /** The Parallels that were ticked and whose order should not matter, one for each tag. */
  Collection<PlanNode> parallels() {
    return parallels.values();
  }

  Optional<Difference> differenceFrom(OrderedRun other) {
    List<TickTrace> mine = outcome.ticks();
    List<TickTrace> theirs = other.outcome.ticks();
    Optional<Readings.Read> read = firstDifferentRead(other);
    int common = Math.min(mine.size(), theirs.size());
    for (int i = 0; i < common; i++) {
      int tick = i + 1;
      boolean cut = cutShort.get(tick) || other.cutShort.get(tick);
      Optional<Difference> difference =
          read.filter(it -> it.tick() == tick)
              .map(it -> inRead(it, other))
              .or(() -> compare(mine.get(tick - 1), theirs.get(tick - 1), cut));
      if (difference.isPresent()) {
        return difference.map(
            it -> new Difference("tick " + tick + " differs in " + it.where, it.first, it.second));
      }
    }
    return mine.size() == theirs.size()
        ? Optional.empty()
        : Optional.of(
            new Difference(
                "tick " + (common + 1) + " fails in one order", end(common), other.end(common)));
  }

  private String end(int tick) {
    return tick < outcome.ticks().size()
        ? outcome.ticks().get(tick).status().name()
        : String.valueOf(outcome.message());
  }

  private static Optional<Difference> compare(TickTrace mine, TickTrace theirs, boolean cut) {
    List<String> onlyMine = without(mine.calls(), theirs.calls());
    List<String> onlyTheirs = without(theirs.calls(), mine.calls());
    return inEntries(mine.blackboard(), theirs.blackboard())
        .or(
            () ->
                unless(
                    mine.status() == theirs.status(), "its status", mine.status(), theirs.status()))
        // A Parallel that ends early does not tick its later children again, whichever those are.
        .or(() -> unless(cut || onlyMine.equals(onlyTheirs), "its calls", onlyMine, onlyTheirs));
  }

  private static Optional<Difference> inEntries(
      Map<String, Object> mine, Map<String, Object> theirs) {
    return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
        .filter(key -> !Objects.equals(mine.get(key), theirs.get(key)))
        .findFirst()
        .map(
            key ->
                new Difference(
                    "the key '" + key + "'",
                    Readings.show(mine.get(key)),
                    Readings.show(theirs.get(key))));
  }

  /** The first read of both runs that found different values. */
  private Optional<Readings.Read> firstDifferentRead(OrderedRun other) {
    return reads.keySet().stream()
        .filter(read -> other.reads.containsKey(read))
        .filter(read -> !Objects.equals(reads.get(read), other.reads.get(read)))
        .findFirst();
  }

  private Difference inRead(Readings.Read read, OrderedRun other) {
    return new Difference(
        "the key '%s' as %s reads it".formatted(read.key(), read.reader()),
        String.valueOf(reads.get(read)),
        String.valueOf(other.reads.get(read)));
  }

  private static Optional<Difference> unless(
      boolean same, String what, Object mine, Object theirs) {
    return same
        ? Optional.empty()
        : Optional.of(new Difference(what, mine.toString(), theirs.toString()));
  }

  private static List<String> without(List<String> calls, List<String> others) {
    Map<String, Integer> left = new HashMap<>();
    others.forEach(call -> left.merge(call, 1, Integer::sum));
    return calls.stream().filter(call -> left.merge(call, -1, Integer::sum) < 0).toList();
  }

  private final class Notes implements Observer {
    private final Set<PlanNode> done = new HashSet<>();
    private int tick;

    @Override
    public void tickStarted(long number, long nanoTime) {
      tick = (int) number;
    }

    @Override
    public void entered(PlanNode node) {
      if (node.has(Habit.PARALLEL) && node.isolation().policy() != Isolation.Policy.ORDERED) {
        parallels.putIfAbsent(node.span(), node);
      }
    }

    @Override
    public void returned(PlanNode node, Status status) {
      PlanNode parent = node.parent();
      if (status == Status.RUNNING) {
        done.remove(node);
        return;
      }
      if (parent != null && parent.has(Habit.PARALLEL)) {
        done.add(node);
      }
      if (node.has(Habit.PARALLEL) && !done.containsAll(node.children())) {
        cutShort.set(tick);
      }
      node.children().forEach(done::remove);
    }

    @Override
    public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
      node.children().forEach(done::remove);
    }
  }
}
