package org.tickwood.saving;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.LoadException;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.Dice;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Mark;
import org.tickwood.node.Ports;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;
import org.tickwood.xml.XmlReader;

/** An agent whose leaves answer by its seed and the frame. It logs all that an observer sees. */
final class World implements Observer {
  static final Duration FRAME = Duration.ofMillis(100);

  final List<String> log = new ArrayList<>();
  final List<String> violations = new ArrayList<>();
  final Set<Integer> running = new HashSet<>();
  final Set<Integer> stopping = new HashSet<>();
  int frame;
  int starts;

  private final long seed;

  World(long seed) {
    this.seed = seed;
  }

  /** Each has semaphores and types of its own, as a new process would. */
  static Nodes nodes() {
    return new Nodes()
        .gameNodes()
        .refuseAtLoad()
        .longAction("Work", Work::new)
        .action(
            "Do",
            ports -> {
              IntInput id = ports.inputInt("id");
              return tick -> Status.of(tick.agent(World.class).roll(id.get(tick), 5) > 0);
            })
        .condition("Ask", World::ask)
        .condition(
            "Safe",
            Kind.SAFETY,
            ports -> {
              ports.habits(Habit.SAFE_ON_SUCCESS);
              return ask(ports);
            })
        .condition("HasMoved", World::hasMoved);
  }

  private static Condition ask(ConditionPorts ports) {
    IntInput id = ports.inputInt("id");
    return view -> view.agent(World.class).roll(id.get(view), 8) > 0;
  }

  private static Condition hasMoved(ConditionPorts ports) {
    Mark mark = ports.mark();
    DoubleInput now = ports.inputDouble("to");
    DoubleInput then = mark.remember(now);
    DoubleInput news = ports.inputDouble("news");
    return view ->
        now.get(view) - then.get(view) > 3
            ^ mark.wasWritten(view, news)
            ^ mark.elapsedSeconds(view) > 0.45;
  }

  /** Null if the tree is refused, as many random ones are. */
  static Program load(Nodes nodes, String xml, Engine engine) {
    try {
      return new Loader(nodes)
          .quiet()
          .engine(engine)
          .entry("n", 0.0)
          .entry("x", 0.0)
          .entry("m", 0.0)
          .hostKey("n")
          .load(XmlReader.read("tree.xml", xml));
    } catch (LoadException refused) {
      return null;
    }
  }

  private int roll(int id, int sides) {
    long mixed = (seed * 1_000_003 + id * 10_007L + frame) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 31)) * 0xBF58476D1CE4E5B9L;
    return (int) ((mixed >>> 33) % sides);
  }

  /** Ticks, and then writes and posts what the next tick will see. */
  void step(Instance instance, VirtualClock clock) {
    frame++;
    try {
      log.add("-> " + instance.tick());
    } catch (TickException failed) {
      log.add(failed.getMessage());
    }
    log.add(instance.program().plan().scopes().stream().map(instance::entries).toList().toString());
    instance.set("x", frame * 1.25);
    switch (roll(-1, 6)) {
      case 0 -> instance.set("n", (double) roll(-2, 5));
      case 1 -> instance.mailbox().set("n", (double) roll(-2, 5));
      default -> {}
    }
    clock.advance(FRAME);
  }

  @Override
  public void tickStarted(long tick, long nanoTime) {
    log.add("tick " + tick);
  }

  @Override
  public void returned(PlanNode node, Status status) {
    log.add(node.uid() + " " + status);
  }

  @Override
  public void halted(PlanNode node, Cause cause, PlanNode by) {
    log.add(node.uid() + " halted, " + cause);
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      violations.add("frame " + frame + ": " + otherwise);
    }
  }

  /** It draws, reads, writes, tells the time and stops slowly. */
  private static final class Work implements LongAction, Resumable {
    private final IntInput id;
    private final DoubleInput in;
    private final DoubleOutput out;
    private final Dice dice;
    private int ticksLeft;
    private int stopsAt;
    private long startedAt;

    Work(Ports ports) {
      id = ports.inputInt("id");
      in = ports.inputDouble("in");
      out = ports.outputDouble("out");
      dice = ports.dice();
    }

    @Override
    public Status start(Tick tick) {
      World world = tick.agent(World.class);
      world.require(world.running.add(id.get(tick)), id.get(tick) + " started twice");
      world.stopping.remove(id.get(tick));
      world.starts++;
      world.log.add("start " + id.get(tick));
      ticksLeft = dice.below(tick, 7);
      startedAt = tick.nanoTime();
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      World world = tick.agent(World.class);
      world.require(world.running.contains(id.get(tick)), id.get(tick) + " ran without a start");
      world.log.add("run " + id.get(tick) + " for " + (tick.nanoTime() - startedAt));
      if (world.roll(id.get(tick), 3) > 0) {
        out.set(tick, in.get(tick) + dice.below(tick, 100));
      }
      if (ticksLeft-- > 0) {
        return Status.RUNNING;
      }
      world.running.remove(id.get(tick));
      return Status.of(world.roll(id.get(tick), 4) > 0);
    }

    @Override
    public void halted(Tick tick) {
      World world = tick.agent(World.class);
      world.require(world.running.remove(id.get(tick)), id.get(tick) + " was halted while idle");
      world.log.add("halt " + id.get(tick));
      stopsAt = world.frame + world.roll(id.get(tick), 4);
      world.stopping.add(id.get(tick));
    }

    @Override
    public boolean isStopping(View view) {
      World world = view.agent(World.class);
      if (world.frame >= stopsAt) {
        world.stopping.remove(id.get(view));
      }
      return world.frame < stopsAt;
    }

    @Override
    public void save(SavedFields state) {
      state.put("ticks_left", ticksLeft).put("stops_at", stopsAt).putTime("started", startedAt);
    }

    @Override
    public void restore(SavedFields state) {
      ticksLeft = state.getInt("ticks_left");
      stopsAt = state.getInt("stops_at");
      startedAt = state.getTime("started");
    }
  }
}
