package org.tickwood.evaluation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;

/** Runs a sketch whose leaves answer as a test says, and notes their calls. */
final class Rig {
  /** The calls of actions, and the root's status after each tick. */
  final List<String> trace = new ArrayList<>();

  /** By name, the ticks in which each condition was evaluated. */
  final Map<String, List<Integer>> asked = new ConcurrentHashMap<>();

  /** The actions that are running. */
  final List<String> running = new ArrayList<>();

  final VirtualClock clock = new VirtualClock();
  final Loader loader;

  /** What a condition answers, from its name and its port {@code of}. */
  volatile Answer answer = (name, input) -> true;

  /** What an action that is not instant gives, from its name. */
  Function<String, Status> action = name -> Status.RUNNING;

  int ticks;

  interface Answer {
    boolean of(String name, @Nullable Object input);
  }

  Rig(Engine engine, Document models) {
    loader =
        new Loader(new Nodes())
            .quiet()
            .engine(engine)
            .library(models)
            .entry("x", 0)
            .entry("y", 0)
            .standIns(this::standIn);
  }

  Rig(Engine engine) {
    this(engine, Sketch.models());
  }

  Instance start(String sketch) {
    return loader.load(Sketch.document(sketch)).newInstance(null, clock);
  }

  /** Ticks at 100 ms, and gives the first letter of each status. */
  String tick(Instance instance, int count) {
    StringBuilder statuses = new StringBuilder();
    for (int i = 0; i < count; i++) {
      ticks++;
      Status status = instance.tick();
      trace.add("tick " + ticks + " " + status);
      statuses.append(status.name().charAt(0));
      clock.advance(Duration.ofMillis(100));
    }
    return statuses.toString();
  }

  List<Integer> ticksOf(String condition) {
    return asked.getOrDefault(condition, List.of());
  }

  private Implementation standIn(TreeNode node, NodeModel model) {
    String name = node.name();
    if (model.category() == Category.CONDITION) {
      return new Implementation.OfCondition(
          ports -> {
            Input<Object> input = model.port("of") == null ? null : ports.input("of", Object.class);
            return view -> {
              asked
                  .computeIfAbsent(name, first -> Collections.synchronizedList(new ArrayList<>()))
                  .add(ticks);
              return answer.of(name, input == null ? null : input.orNull(view));
            };
          });
    }
    return new Implementation.OfLongAction(ports -> new Step(name, model.has(Habit.INSTANT)));
  }

  private final class Step implements LongAction {
    private final String name;
    private final boolean instant;

    Step(String name, boolean instant) {
      this.name = name;
      this.instant = instant;
    }

    @Override
    public Status start(Tick tick) {
      trace.add(name + " starts");
      running.add(name);
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      Status status = instant ? Status.SUCCESS : action.apply(name);
      trace.add(name + " " + status);
      if (status != Status.RUNNING) {
        running.remove(name);
      }
      return status;
    }

    @Override
    public void halted(Tick tick) {
      trace.add(name + " halted");
      running.remove(name);
    }
  }
}
