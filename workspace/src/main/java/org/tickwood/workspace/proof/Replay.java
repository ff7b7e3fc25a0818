package org.tickwood.workspace.proof;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.event.TickException;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.node.LongAction;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.prove.Run;
import org.tickwood.prove.Witness;
import org.tickwood.tree.TreeNode;

/** Plays one run on the engine. It is the agent of a program whose leaves are all {@link Stubs}. */
final class Replay {
  private static final int MOST_CALLS_SHOWN = 30;

  /** As in a scenario, a decorator needs a model, and a control needs its code. */
  static class Stubs implements Loader.StandIns {
    @Override
    public boolean replaces(PlanNode node) {
      return node.children().isEmpty() && node.origin() == PlanNode.Origin.JAVA;
    }

    @Override
    public @Nullable Implementation of(TreeNode node, NodeModel model) {
      return model.category().isLeaf()
          ? new Implementation.OfAction(ports -> tick -> Status.SUCCESS)
          : null;
    }

    @Override
    public @Nullable Implementation of(PlanNode node) {
      if (node.model().category().isLeaf()) {
        return node.isCondition() || node.has(Habit.INSTANT)
            ? new Implementation.OfAction(ports -> new Stub(node, ports)::start)
            : new Implementation.OfLongAction(ports -> new Stub(node, ports));
      }
      boolean isModelled =
          node.model().category() == Category.DECORATOR && node.origin() == PlanNode.Origin.MODEL;
      return isModelled ? Loader.StandIns.PASSING_ON : null;
    }
  }

  /** A run's own draws, which also stand for the other agents at a semaphore. */
  static final Loader.Draws DRAWS = (node, view) -> view.agent(Replay.class).nextDraw(node);

  private static final class Stub implements LongAction {
    private final PlanNode node;
    private final Map<String, Output<Object>> outputs = new HashMap<>(0);

    Stub(PlanNode node, Ports ports) {
      this.node = node;
      for (Wire wire : node.wires()) {
        if (wire.key() != null && wire.port().direction() != PortModel.Direction.INPUT) {
          outputs.put(wire.port().name(), ports.output(wire.port().name(), Object.class));
        }
      }
    }

    @Override
    public Status start(Tick tick) {
      Run.Call call = tick.agent(Replay.class).next(node);
      call.writes()
          .forEach((port, value) -> Objects.requireNonNull(outputs.get(port)).set(tick, value));
      return call.status();
    }

    @Override
    public Status running(Tick tick) {
      return start(tick);
    }

    @Override
    public void halted(Tick tick) {
      tick.agent(Replay.class).note(node, "HALTED");
    }
  }

  private final Run run;
  private final Map<PlanNode, Iterator<Run.Call>> calls = new HashMap<>();
  private final Map<PlanNode, Iterator<Run.Draw>> draws = new HashMap<>();
  private final List<String> ticks = new ArrayList<>();
  private final Deque<String> inThisTick = new ArrayDeque<>();
  private int leftOut;

  Replay(Run run) {
    this.run = run;
  }

  private Run.Call next(PlanNode leaf) {
    Iterator<Run.Call> own =
        calls.computeIfAbsent(leaf, first -> run.callsInOrder(leaf).iterator());
    Run.Call call = own.hasNext() ? own.next() : new Run.Call(Status.SUCCESS, Map.of());
    note(
        leaf,
        call.writes().isEmpty()
            ? call.status().name()
            : call.status() + " writing " + show(call.writes()));
    return call;
  }

  private OptionalLong nextDraw(PlanNode node) {
    Iterator<Run.Draw> own =
        draws.computeIfAbsent(node, first -> run.draws().getOrDefault(node, List.of()).iterator());
    if (!own.hasNext()) {
      return OptionalLong.empty();
    }
    Run.Draw draw = own.next();
    note(node, draw.toString());
    return OptionalLong.of(draw.outcome());
  }

  private static String show(Map<String, Object> values) {
    return values.entrySet().stream()
        .map(it -> it.getKey() + "=" + it.getValue())
        .collect(Collectors.joining(" "));
  }

  private void note(PlanNode leaf, String what) {
    if (inThisTick.size() == MOST_CALLS_SHOWN) {
      inThisTick.removeFirst();
      leftOut++;
    }
    inThisTick.addLast(leaf.label() + " " + what);
  }

  /** Whether the run goes as the witness expects. */
  boolean confirms(Program program, Duration period, Witness witness) {
    return play(program, period, instance -> instance.observe(witness)) && witness.confirms(run);
  }

  /** False if a tick fails. The instance is handed out before its first tick. */
  boolean play(Program program, Duration period, Consumer<Instance> watcher) {
    VirtualClock clock = new VirtualClock();
    Map<Integer, List<Run.HostAction>> byTick =
        run.hostActions().stream().collect(Collectors.groupingBy(Run.HostAction::tick));
    try {
      // It is not closed: a halt at the end is no part of the run, and stubs hold nothing.
      Instance instance = program.newInstance(this, clock);
      instance.seed(0);
      watcher.accept(instance);
      for (int tick = 1; tick <= run.ticks(); tick++) {
        instance.fireTimers();
        List<String> host =
            byTick.getOrDefault(tick, List.of()).stream().map(it -> apply(it, instance)).toList();
        Status status = instance.tick();
        ticks.add(describe(tick, host, status));
        clock.advance(period);
      }
    } catch (TickException | IllegalArgumentException failed) {
      return false;
    }
    return true;
  }

  private static String apply(Run.HostAction action, Instance instance) {
    Key key = action.key();
    if (key == null) {
      instance.raise(action.value().toString());
      return "the application raises the event " + action.value();
    }
    instance.set(key.name(), action.value());
    return "the application sets " + key.name() + "=" + action.value();
  }

  private String describe(int tick, List<String> host, Status status) {
    List<String> parts = new ArrayList<>(host);
    if (leftOut > 0) {
      parts.add("(" + leftOut + " more calls)");
    }
    parts.addAll(inThisTick);
    parts.add("the tree returns " + status);
    inThisTick.clear();
    leftOut = 0;
    return "tick " + tick + ": " + String.join(", ", parts);
  }

  List<String> ticks() {
    return ticks;
  }
}
