package org.tickwood;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.codegen.Generation;
import org.tickwood.engine.reload.TreeChange;
import org.tickwood.engine.state.TreeState;
import org.tickwood.engine.ticking.Machine;
import org.tickwood.engine.ticking.OutputPort;
import org.tickwood.event.TickException;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** A loaded tree. It never changes, so any number of agents and threads can share it. */
public final class Program {
  private final Machine machine;
  private final Mode mode;
  private final List<Finding> findings;
  private final Map<String, Supplier<?>> ownEntries;
  private final Consumer<@Nullable Object> agentCheck;

  /** See {@link TreeChange#TreeChange}. */
  private final BitSet watchers;

  // Both are made when an instance is first saved or reloaded.
  private volatile @Nullable TreeState state;
  private final Map<Program, TreeChange> changes = new WeakHashMap<>(0);

  Program(
      Machine machine,
      Mode mode,
      List<Finding> findings,
      Map<String, Supplier<?>> ownEntries,
      BitSet watchers,
      Consumer<@Nullable Object> agentCheck) {
    this.watchers = watchers;
    this.agentCheck = agentCheck;
    this.ownEntries = ownEntries;
    this.machine = machine;
    this.mode = mode;
    this.findings = List.copyOf(findings);
  }

  /** An instance with no agent object, on the system's clock. */
  public Instance newInstance() {
    return newInstance(null, Clock.SYSTEM);
  }

  /** An instance for an object that nodes reach with {@code agent(type)} or {@link Agent}. */
  public Instance newInstance(Object agent) {
    if (agent instanceof Clock) {
      throw new IllegalArgumentException("a clock comes second: newInstance(null, clock)");
    }
    return newInstance(agent, Clock.SYSTEM);
  }

  /**
   * An instance on any clock.
   *
   * @throws IllegalArgumentException if a condition has a side effect on an agent of this class
   * @throws TickException if the factory of a long action throws
   */
  public Instance newInstance(@Nullable Object agent, Clock clock) {
    agentCheck.accept(agent);
    LongSupplier time = clock.equals(Clock.SYSTEM) ? System::nanoTime : clock::nanoTime;
    Instance instance =
        new Instance(this, machine.spawn(agent, time, clock instanceof VirtualClock), clock);
    ownEntries.forEach((key, create) -> instance.set(key, create.get()));
    return instance;
  }

  /**
   * A handle to a key of the main tree's blackboard, for reading and writing it with no look-up and
   * no boxing.
   *
   * @throws IllegalArgumentException unless the tree uses the key or {@link Loader#entry} gave it
   */
  public Entry entry(String key) {
    OutputPort output = machine.plannedOutput(key);
    if (output == null) {
      throw machine.hostNames().refusal(key);
    }
    return new Entry(this, output);
  }

  public Plan plan() {
    return machine.plan();
  }

  /** The mode that it was loaded in. */
  public Mode mode() {
    return mode;
  }

  /** The warnings and notes from loading. In compat mode, also the errors that did not stop it. */
  public List<Finding> findings() {
    return findings;
  }

  /** Whether ticks run as generated code by now. */
  public boolean isGenerated() {
    return Generation.isGenerated(machine.entry());
  }

  TreeState state() {
    TreeState known = state;
    return known != null ? known : createState();
  }

  private synchronized TreeState createState() {
    TreeState known = Objects.requireNonNullElseGet(state, () -> new TreeState(machine));
    state = known;
    return known;
  }

  /** The instances of one program are reloaded one after another, so the answer is kept. */
  TreeChange changeFrom(Program earlier) {
    synchronized (changes) {
      return changes.computeIfAbsent(
          earlier, first -> new TreeChange(earlier.state(), state(), watchers));
    }
  }

  Machine machine() {
    return machine;
  }
}
