package org.tickwood.sleep;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.tickwood.Clock;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Move;
import org.tickwood.node.Ports;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;
import org.tickwood.node.View;
import org.tickwood.xml.XmlReader;

/** One agent, with a clock and leaves that log all that they do, and rules of a user's own. */
class World implements Clock {
  static final long MILLI = Duration.ofMillis(1).toNanos();

  final List<String> log = new ArrayList<>();
  final Deque<Runnable> jobs = new ConcurrentLinkedDeque<>();
  final Deque<Runnable> callbacks = new ArrayDeque<>();
  final Nodes nodes = new Nodes();
  final Loader loader = new Loader(nodes).quiet().executor(jobs::add);
  long now;

  /** State that no entry holds, and whose change wakes nobody. */
  boolean outside = true;

  World(Engine engine) {
    loader.engine(engine).entry("a", 1).entry("b", 1).entry("n", 1).entry("count", 0);
    for (Kind kind : Kind.values()) {
      String id = kind == Kind.UNSPECIFIED ? "Plain" : "Is_" + kind;
      nodes.condition(
          id,
          ports -> {
            ports.kind(kind);
            IntInput value = ports.inputInt("value", 1);
            return kind == Kind.PURE
                ? view -> value.get(view) != 0
                : view -> value.get(view) != 0 && view.agent(World.class).outside;
          });
    }
    nodes.action("Act", ports -> tick -> tick.agent(World.class).note("act", Status.SUCCESS));
    nodes.longAction("Wait", Wait::new).longAction("Busy", ports -> new Busy());
    nodes.blockingAction(
        "Block",
        ports -> {
          IntInput from = ports.inputInt("from", 0);
          IntOutput to = ports.outputInt("to");
          return tick -> {
            to.set(tick, (from.get(tick) + 1) % 3);
            return Status.SUCCESS;
          };
        });
    nodes.decorator("Dawdle", setup -> new Dawdle(setup.progress()));
    nodes.decorator("EveryThird", setup -> new Dawdle(setup.memory()));
    nodes.decorator("Debounce", setup -> new Debounce(setup.deadline(), setup.progress()));
    nodes.decorator("Renew", setup -> new Renew(setup.lastingDeadline()));
    nodes.decorator("Watchdog", setup -> new Renew(setup.timer()));
    nodes.decorator("ByClock", setup -> new ByClock());
    nodes.decorator("ByOutside", setup -> new ByOutside(this));
  }

  @Override
  public long nanoTime() {
    return now;
  }

  @Override
  public void park(long nanos) {
    now += nanos;
  }

  Program load(String xml) {
    return loader.load(XmlReader.read("tree.xml", xml));
  }

  Instance start(String xml) {
    return load(xml).newInstance(this, this);
  }

  Status note(String what, Status status) {
    log.add(now / MILLI + " " + what);
    return status;
  }

  /** Waits for a callback or for {@code ms}, passes one entry on meanwhile, and may stop slowly. */
  private static final class Wait implements LongAction {
    private final Input<String> id;
    private final IntInput millis;
    private final IntInput coasts;
    private final IntInput from;
    private final IntOutput to;
    private long end;
    private long stoppedAt;
    private int passedOn;
    private boolean[] isCalled = {false};

    Wait(Ports ports) {
      id = ports.input("id", String.class, "wait");
      millis = ports.inputInt("ms", -1);
      coasts = ports.inputInt("coasts", 0);
      from = ports.inputInt("from", 0);
      to = ports.outputInt("to");
    }

    @Override
    public Status start(Tick tick) {
      World world = tick.agent(World.class);
      world.note(id.get(tick) + " starts", Status.RUNNING);
      end = tick.nanoTime() + millis.get(tick) * MILLI;
      passedOn = from.get(tick);
      boolean[] own = {false};
      isCalled = own;
      Runnable waker = tick.waker();
      world.callbacks.push(
          () -> {
            own[0] = true;
            waker.run();
          });
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      World world = tick.agent(World.class);
      if (passedOn != from.get(tick)) {
        passedOn = from.get(tick);
        to.set(tick, passedOn);
        if (passedOn == 2) {
          tick.raise("event");
        }
      }
      return isCalled[0] || waitNanos(tick) <= 0
          ? world.note(id.get(tick) + " ends", Status.of(!isCalled[0] || passedOn != 2))
          : Status.RUNNING;
    }

    @Override
    public long waitNanos(View view) {
      return millis.get(view) < 0 ? UNTIL_WOKEN : end - view.nanoTime();
    }

    @Override
    public void halted(Tick tick) {
      tick.agent(World.class).note(id.get(tick) + " is halted", Status.RUNNING);
      stoppedAt = tick.nanoTime() + coasts.get(tick) * MILLI;
    }

    @Override
    public boolean isStopping(View view) {
      return view.nanoTime() < stoppedAt;
    }
  }

  private static final class Busy implements LongAction {
    private int calls;

    @Override
    public Status start(Tick tick) {
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      return tick.agent(World.class)
          .note("busy", ++calls % 6 == 0 ? Status.SUCCESS : Status.RUNNING);
    }
  }

  private interface PassesOn extends Rule {
    @Override
    default int after(Tick tick, int child, Status status) {
      return Move.give(status);
    }
  }

  /** Counts ticks, and ticks its child in each fifth. */
  private record Dawdle(Cell ticks) implements PassesOn {
    @Override
    public int start(Tick tick) {
      ticks.set(tick, (ticks.get(tick) + 1) % 5);
      return ticks.get(tick) == 0 ? 0 : Move.RUNNING;
    }

    @Override
    public int resume(Tick tick, int last) {
      return last == 0 ? 0 : start(tick);
    }
  }

  private record Debounce(Timer quiet, Cell started) implements PassesOn {
    @Override
    public int start(Tick tick) {
      if (started.get(tick) == 0) {
        started.set(tick, 1);
        quiet.start(tick, 170 * MILLI);
      }
      return quiet.hasExpired(tick) ? 0 : Move.RUNNING;
    }
  }

  /** Fails after a gap between its ticks, which leaving ticks out would cause. */
  private record Renew(Timer gap) implements PassesOn {
    @Override
    public int start(Tick tick) {
      boolean isLate = gap.hasExpired(tick);
      gap.start(tick, 65 * MILLI);
      return isLate ? Move.FAILURE : 0;
    }
  }

  private record ByClock() implements PassesOn {
    @Override
    public int start(Tick tick) {
      return tick.nanoTime() / (300 * MILLI) % 2 == 0 ? 0 : Move.FAILURE;
    }
  }

  private record ByOutside(World world) implements PassesOn {
    @Override
    public int start(Tick tick) {
      return world.outside ? 0 : Move.FAILURE;
    }
  }
}
