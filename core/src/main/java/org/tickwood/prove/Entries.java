package org.tickwood.prove;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.formula.Calculator;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.ScriptModel.Vague;
import org.tickwood.wiring.Fault;

/**
 * The blackboard of a search. A tracked key has a cell with the number of its value. The host's
 * keys take a new one in each tick, when they are first read.
 */
final class Entries {
  private static final Object REMOVED = new Object();

  // What a watcher knows of its key's latest write.
  private static final long SEEN_EARLIER = 1;
  private static final long SEEN_IN_THIS_TICK = 2;

  /** {@code part} is the child of a snapshot Parallel that alone sees the value, or the watcher. */
  private record Place(Key key, @Nullable Part part) {}

  private final Stepper stepper;
  private final State state;
  private final Detail detail;
  private final KeyUses uses;
  private final Map<Place, Integer> cells = new LinkedHashMap<>();
  private final Map<Place, Integer> watchers = new LinkedHashMap<>();
  private final List<Object> values = new ArrayList<>(List.of(REMOVED));
  private final Map<Object, Integer> numbers = new HashMap<>(Map.of(REMOVED, 1));

  /** The host's keys, by cell. */
  private final Map<Integer, Key> hosts = new LinkedHashMap<>();

  Entries(Stepper stepper) {
    this.stepper = stepper;
    this.state = stepper.state;
    this.detail = stepper.detail;
    this.uses = stepper.prover.keyUses();
  }

  /**
   * A stored value, a {@link Region} or something {@link Vague}; null if there is no value.
   *
   * @param supplies whether the tree needs a value, so that the host must have given a first one
   */
  @Nullable Object read(Part reader, Key key, boolean supplies) {
    if (supplies) {
      stepper.goal.needs(stepper, reader, key);
    }
    if (!detail.tracked.contains(key)) {
      return Vague.anything(Set.of(key));
    }
    for (Part child = reader.isolated; child != null; child = child.outerIsolated()) {
      long pending = state.get(cell(key, child));
      if (pending != 0) {
        return valueOf(pending);
      }
    }
    int cell = cell(key, null);
    long held = state.get(cell);
    if (held != 0) {
      return valueOf(held);
    }
    boolean isHosts = hosts.containsKey(cell);
    if (!isHosts && (key.initialValue() != null || !supplies || !KeyUses.isInRoot(key))) {
      return key.initialValue();
    }
    Object value = anySample(key);
    state.set(cell, numberOf(value));
    stepper.trace(trace -> trace.hostSets(key, Region.sampleOf(value), isHosts));
    return value;
  }

  /** Whether the host or a leaf may give a key a text or a number, as it likes. */
  boolean mayHoldEitherSort(Key key) {
    boolean isFree =
        uses.isHosts(key) || uses.writers(key).stream().anyMatch(stepper.prover.rules::isUsersLeaf);
    return isFree
        && stepper.samples().of(key).stream()
                .map(value -> Region.sampleOf(value) instanceof String)
                .distinct()
                .count()
            > 1;
  }

  private Object anySample(Key key) {
    return anyOf(stepper.samples().of(key));
  }

  private Object anyOf(List<Object> options) {
    if (options.isEmpty()) {
      throw new Fault("no value fits");
    }
    Object value = options.get(stepper.choose(options.size()));
    return detail.samplesOnly ? Region.sampleOf(value) : value;
  }

  /** What a script's assignment does, and gives. */
  Object assign(Part writer, Key key, Object given, boolean mustExist, Calculator calculator) {
    Object value = given;
    if (mustExist && !key.existsAtLoad() && !detail.tracked.contains(key)) {
      stepper.guessed(Set.of(key));
    }
    if (detail.tracked.contains(key) && ScriptModel.isKnown(given)) {
      Object held = mustExist && !key.existsAtLoad() ? existing(writer, key) : peek(writer, key);
      value = calculator.assigned(given, held == null ? null : Region.sampleOf(held), key.type());
      if (value == null) {
        throw new Fault("the value does not fit '" + key + "'");
      }
    }
    write(writer, key, value);
    return value;
  }

  private Object existing(Part reader, Key key) {
    Object held = read(reader, key, true);
    if (held == null) {
      throw new Fault("'" + key + "' does not exist");
    }
    return held;
  }

  /** The value, without asking the host for one. */
  private @Nullable Object peek(Part reader, Key key) {
    int cell = cell(key, null);
    return hosts.containsKey(cell) && state.get(cell) == 0 ? null : read(reader, key, false);
  }

  /** Null removes the entry. */
  void write(Part writer, Key key, @Nullable Object value) {
    stepper.goal.wrote(stepper, writer, key);
    if (detail.tracked.contains(key)) {
      store(writer.isolated, null, key, value == null ? REMOVED : settle(key, value));
    }
  }

  private Object settle(Key key, Object value) {
    if (value instanceof Region region
        && stepper.samples().of(key).contains(rekeyed(region, key))) {
      return rekeyed(region, key);
    } else if (ScriptModel.isKnown(value)) {
      return detail.samplesOnly
          ? value
          : stepper.samples().widen(key, value, detail.exactKeys.contains(key));
    }
    Vague bounds = ScriptModel.bounds(value);
    stepper.guessed(bounds.causes());
    return anyOf(
        stepper.samples().of(key).stream()
            .filter(
                it ->
                    ScriptModel.bounds(it).high() >= bounds.low() - Samples.NEAR
                        && ScriptModel.bounds(it).low() <= bounds.high() + Samples.NEAR)
            .toList());
  }

  private static Region rekeyed(Region region, Key key) {
    return new Region(key, region.sample(), region.low(), region.high());
  }

  /** A node may have written a key, with a value that the search cannot know. */
  void mayHaveWritten(Part writer, Key key) {
    if (!detail.tracked.contains(key)) {
      stepper.goal.wrote(stepper, writer, key);
    } else if (!detail.samplesOnly && stepper.choose(2) == 1) {
      stepper.guessed(Set.of());
      write(writer, key, stepper.choose(2) == 0 ? anySample(key) : null);
    }
  }

  /** The same for a key that is known only at run time. */
  void mayHaveWrittenAny(Part writer) {
    stepper.goal.wrote(stepper, writer, null);
    detail.tracked.forEach(key -> mayHaveWritten(writer, key));
  }

  /** A leaf of the user's has been called, and may have written any value to its outputs. */
  void leafWrites(Part leaf) {
    for (Access access : leaf.node.accesses()) {
      Key key = access.key();
      if (key == null || !KeyUses.mayWrite(access) || access.script() != null) {
        continue;
      }
      if (!detail.tracked.contains(key) || leaf.node.wire(access.via()) == null) {
        mayHaveWritten(leaf, key);
      } else if (stepper.choose(2) == 1) {
        Object value = anySample(key);
        write(leaf, key, value);
        stepper.trace(trace -> trace.leafWrites(access.via(), key, Region.sampleOf(value)));
      }
    }
  }

  /** A leaf of the user's is being halted. It may write then too, though no scenario can. */
  void leafHalts(Part leaf) {
    for (Access access : leaf.node.accesses()) {
      Key key = access.key();
      if (key != null && KeyUses.mayWrite(access) && access.script() == null) {
        mayHaveWritten(leaf, key);
      }
    }
  }

  private void store(@Nullable Part seenBy, @Nullable Part except, Key key, Object value) {
    state.set(cell(key, seenBy), numberOf(value));
    watchers.forEach(
        (watcher, cell) -> {
          PlanNode node = Objects.requireNonNull(watcher.part()).node;
          if (watcher.key().equals(key)
              && (seenBy == null || seenBy.node.contains(node))
              && (except == null || !except.node.contains(node))) {
            state.set(cell, 0);
          }
        });
  }

  /** Whether a key has been written since this last gave true for the watcher. */
  boolean takeUpdate(Part watcher, Key key) {
    if (!detail.tracked.contains(key)) {
      stepper.guessed(Set.of(key));
      return stepper.choose(2) == 0;
    }
    int cell =
        watchers.computeIfAbsent(new Place(key, watcher), first -> stepper.slice.spareCell());
    long seen = state.get(cell);
    boolean isUpdated = seen == 0 && peek(watcher, key) != null;
    if (!isUpdated
        && seen != SEEN_IN_THIS_TICK
        && hosts.containsKey(cell(key, null))
        && stepper.choose(2) == 0) {
      // A value that is read is one that the host has set in this tick.
      existing(watcher, key);
      isUpdated = true;
    }
    state.set(cell, isUpdated || seen != 0 ? SEEN_IN_THIS_TICK : 0);
    return isUpdated;
  }

  /** Makes what the children of a snapshot Parallel have written visible around it. */
  void publish(Part parallel) {
    for (Key key : detail.tracked) {
      List<Part> writers = new ArrayList<>(1);
      List<Object> written = new ArrayList<>(1);
      for (Part child : parallel.children) {
        Integer cell = cells.get(new Place(key, child));
        if (cell != null && state.get(cell) != 0) {
          writers.add(child);
          written.add(values.get((int) state.get(cell) - 1));
          state.set(cell, 0);
        }
      }
      if (!written.isEmpty() && parallel.node.isolation().merges().containsKey(key)) {
        stepper.guessed(Set.of());
        store(parallel.isolated, null, key, detail.samplesOnly ? anyOf(written) : anySample(key));
      } else if (!written.isEmpty()) {
        store(parallel.isolated, writers.get(0), key, written.get(0));
      }
    }
  }

  /** Forgets the host's values as early as is sound, since each one multiplies the states. */
  void endStep(boolean endsTick) {
    hosts.forEach(
        (cell, key) -> {
          if (endsTick || !(detail.exactKeys.contains(key) || uses.isWritten(key))) {
            state.set(cell, 0);
          }
        });
    if (endsTick) {
      watchers.values().forEach(cell -> state.set(cell, Math.min(state.get(cell), SEEN_EARLIER)));
    }
  }

  private int cell(Key key, @Nullable Part seenBy) {
    return cells.computeIfAbsent(
        new Place(key, seenBy),
        first -> {
          int cell = stepper.slice.spareCell();
          if (seenBy == null && uses.isHosts(key)) {
            hosts.put(cell, key);
          }
          return cell;
        });
  }

  private @Nullable Object valueOf(long number) {
    Object value = values.get((int) number - 1);
    return value.equals(REMOVED) ? null : value;
  }

  private int numberOf(Object value) {
    return numbers.computeIfAbsent(
        value,
        first -> {
          stepper.budget.spend(value instanceof String text ? 16 + text.length() : 16);
          values.add(value);
          return values.size();
        });
  }
}
