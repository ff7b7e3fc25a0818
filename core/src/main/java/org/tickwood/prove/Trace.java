package org.tickwood.prove;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer.Skip;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;

/** What happens in one run of a search, and where that rests on a guess. */
final class Trace {
  private record Timed(int tick, Cue.Line line) {}

  /** Nodes that must be opened, or given exact timers and counters, and keys to follow. */
  final Set<PlanNode> guessedSubtrees = new LinkedHashSet<>();

  final Set<PlanNode> guessedNumbers = new LinkedHashSet<>();
  final Set<PlanNode> guessedPicks = new LinkedHashSet<>();
  final Set<Key> guessedKeys = new LinkedHashSet<>();

  /** The first node whose moves came from a stand-in. */
  @Nullable PlanNode standIn;

  /** Whether anything was guessed, be that among the sets above or past their help. */
  boolean hasGuessed;

  final List<Run.Step> steps = new ArrayList<>();
  final List<Run.HostAction> hostActions = new ArrayList<>();
  final Visits visits = new Visits();

  private final Map<Part, List<Timed>> lines = new LinkedHashMap<>();
  private final Map<Part, List<Timed>> draws = new LinkedHashMap<>();
  private final Map<PickerModel, BitSet> picks = new LinkedHashMap<>();
  private final Map<PickerModel, BitSet> picksBeforeLoop = new HashMap<>();
  private final Map<Key, Object> setInThisTick = new HashMap<>();
  private List<Timed> latest = List.of();
  private int ticksDone;
  private boolean isInTick;
  private boolean isConcluded;
  private int ticksBeforeLoop = -1;

  void answered(Part part, int outcome) {
    latest = lines.computeIfAbsent(part, first -> new ArrayList<>());
    boolean wasRunning = lastOf(latest) == Move.RUNNING;
    latest.add(new Timed(ticksDone, new Cue.Line(outcome, Map.of())));
    tellAnswer(part.node, outcome, wasRunning);
  }

  void drew(Part part, Run.Draw draw) {
    draws
        .computeIfAbsent(part, first -> new ArrayList<>())
        .add(new Timed(ticksDone, new Cue.Line(Cue.DRAW, Map.of(), draw)));
  }

  /** The children that a picker has picked in its latest round, which it keeps up itself. */
  BitSet picks(PickerModel picker) {
    return picks.computeIfAbsent(picker, first -> new BitSet());
  }

  void tellAnswer(PlanNode node, int outcome, boolean wasRunning) {
    tell(
        node,
        switch (Statuses.status(outcome)) {
          case SUCCESS -> Run.Deed.SUCCEEDS;
          case FAILURE -> Run.Deed.FAILS;
          case SKIPPED -> Run.Deed.IS_SKIPPED;
          case RUNNING -> wasRunning ? Run.Deed.GOES_ON : Run.Deed.STARTS;
        });
  }

  void tell(PlanNode node, Run.Deed deed) {
    add(new Run.Step(ticksDone + 1, node, deed, null));
  }

  void passedOver(Part part) {
    tell(part.node, Run.Deed.IS_PASSED_OVER);
    visits.skipped(part.node, part.cache == null ? Skip.PRECONDITION : Skip.CACHED);
  }

  void tellWrite(PlanNode node, Key key) {
    add(new Run.Step(ticksDone + 1, node, Run.Deed.WRITES, key));
  }

  /** Tells the last step of the story. */
  void conclude(PlanNode node, Run.Deed deed) {
    tell(node, deed);
    isConcluded = true;
    visits.end();
  }

  private void add(Run.Step step) {
    isInTick = true;
    if (!isConcluded) {
      steps.add(step);
    }
  }

  void leafWrites(String port, Key key, Object value) {
    Cue.Line call = latest.get(latest.size() - 1).line();
    Map<String, Object> writes = new TreeMap<>(call.writes());
    writes.put(port, asWritten(key, value));
    latest.set(latest.size() - 1, new Timed(ticksDone, new Cue.Line(call.what(), writes)));
  }

  /** A subtree that has finished may still linger, so its resets count as well as its halts. */
  void reset(Part part) {
    List<Timed> own = lines.getOrDefault(part, List.of());
    int last = lastOf(own);
    if (last == Move.RUNNING || (last < 0 && !part.node.children().isEmpty())) {
      own.add(new Timed(ticksDone, new Cue.Line(Cue.RESET, Map.of())));
    }
    if (last == Move.RUNNING) {
      tell(part.node, Run.Deed.IS_HALTED);
    }
  }

  void resetChildren(Part parent, int spared) {
    for (Part child : parent.children) {
      if (child.node.position() != spared) {
        reset(child);
      }
    }
  }

  private static int lastOf(List<Timed> own) {
    return own.isEmpty() ? Cue.RESET : own.get(own.size() - 1).line().what();
  }

  /** {@code inThisTick} is false for a value that the key must have had from the start. */
  void hostSets(Key key, Object value, boolean inThisTick) {
    Object earlier = inThisTick ? setInThisTick.put(key, value) : null;
    if (earlier == null) {
      hostActions.add(
          new Run.HostAction(inThisTick ? ticksDone + 1 : 1, key, asWritten(key, value)));
    } else if (!earlier.equals(value)) {
      guessed(Set.of(key));
    }
  }

  /** Sets a key that the search does not follow, in place of an earlier value for this tick. */
  void hostSupplies(Key key, double value) {
    hostActions.removeIf(action -> action.tick() == ticksDone + 1 && key.equals(action.key()));
    hostActions.add(new Run.HostAction(ticksDone + 1, key, value));
  }

  void hostChanges(Key key) {
    hostActions.add(new Run.HostAction(ticksDone + 1, key, asWritten(key, ticksDone + 1L)));
  }

  void hostRaises(String event) {
    hostActions.add(new Run.HostAction(ticksDone + 1, null, event));
  }

  private static Object asWritten(Key key, Object stored) {
    Object fitted = key.type().form() == ValueType.Form.TEXT ? key.type().convert(stored) : null;
    return key.type().form() == ValueType.Form.BOOL
        ? key.type().toJava(stored)
        : Objects.requireNonNullElse(fitted, stored);
  }

  void guessed(Set<Key> keys) {
    hasGuessed = true;
    guessedKeys.addAll(keys);
  }

  void guessedNumbers(PlanNode node) {
    hasGuessed = true;
    guessedNumbers.add(node);
  }

  void guessedPicks(List<PlanNode> children) {
    hasGuessed = true;
    guessedPicks.addAll(children);
  }

  void guessedMoves(PlanNode node) {
    hasGuessed = true;
    standIn = standIn == null ? node : standIn;
  }

  void guessedSubtree(PlanNode node) {
    hasGuessed = true;
    guessedSubtrees.add(node);
  }

  void endTick() {
    visits.endTick();
    ticksDone++;
    isInTick = false;
    setInThisTick.clear();
  }

  void startLoop() {
    ticksBeforeLoop = ticksDone;
    picks.keySet().forEach(picker -> picksBeforeLoop.put(picker, picker.realPicks(this)));
  }

  /** A loop can only be repeated if each picker is left with the picks that it had before. */
  void endLoop() {
    for (PickerModel picker : picks.keySet()) {
      if (!picker.realPicks(this).equals(picksBeforeLoop.getOrDefault(picker, new BitSet()))) {
        picker.doubt(this, List.of());
      }
    }
  }

  int ticksDone() {
    return ticksDone;
  }

  int ticks() {
    return ticksDone + (isInTick ? 1 : 0);
  }

  /** -1 if the run is finite. */
  int ticksBeforeLoop() {
    return ticksBeforeLoop;
  }

  /** The cue of each stub and leaf that is ticked. */
  Map<Part, Cue> cues(Budget budget) {
    return cues(lines, budget);
  }

  /** The cue of each rule that draws. */
  Map<Part, Cue> cuesOfDraws(Budget budget) {
    return cues(draws, budget);
  }

  private Map<Part, Cue> cues(Map<Part, List<Timed>> byPart, Budget budget) {
    Map<Part, Cue> cues = new LinkedHashMap<>();
    byPart.forEach(
        (part, own) -> {
          Cue cue = cue(own);
          budget.spend(cue.lines().size());
          cues.put(part, cue);
        });
    return cues;
  }

  /** A finite cue leaves out the ticks before and after it, so that many are alike. */
  private Cue cue(List<Timed> own) {
    boolean isEndless = ticksBeforeLoop >= 0;
    List<Cue.Line> all = new ArrayList<>();
    int loopFrom = -1;
    int next = 0;
    for (int tick = isEndless ? 0 : own.get(0).tick();
        isEndless ? tick < ticksDone : next < own.size();
        tick++) {
      loopFrom = tick == ticksBeforeLoop ? all.size() : loopFrom;
      while (next < own.size() && own.get(next).tick() == tick) {
        all.add(own.get(next++).line());
      }
      if (isEndless || next < own.size()) {
        all.add(Cue.Line.END);
      }
    }
    return new Cue(all, loopFrom);
  }
}
