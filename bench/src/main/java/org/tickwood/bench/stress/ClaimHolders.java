package org.tickwood.bench.stress;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.logging.Logger;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.event.TickException;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.xml.XmlReader;

/**
 * The soak test's second tree, whose actions take over from each other, stop slowly, get stuck and
 * throw. An action is active from its start until it finishes or has come to rest. None may start
 * while one that shares a claim with it is active, unless it is the brake.
 */
final class ClaimHolders {
  private static final int WHEELS = 1;
  private static final int ARM = 2;
  private static final long MILLISECOND = 1_000_000;
  private static final Logger LOG = Logger.getLogger("org.tickwood");
  private static final String TREE =
      """
      <ReactiveFallback>
        <Sequence><IsPressed pressed="{stop}"/><ForceSuccess><Brake/></ForceSuccess></Sequence>
        <Sequence><ScriptCondition code="mood == 1"/><Haul/></Sequence>
        <Sequence>
          <ScriptCondition code="mood == 2"/>
          <RetryUntilSuccessful num_attempts="2">
            <Timeout msec="5"><Reach _stop_ms="10"/></Timeout>
          </RetryUntilSuccessful>
        </Sequence>
        <Parallel>
          <WhileDoElse>
            <ScriptCondition code="mood == 3"/>
            <Drive _stop_ms="10"/>
            <Sequence><Drive/><Drive _while="mood != 4"/></Sequence>
          </WhileDoElse>
          <TryCatch><Reach/><Reach/></TryCatch>
        </Parallel>
      </ReactiveFallback>
      """;

  private final SplittableRandom random = new SplittableRandom(2);
  private final VirtualClock clock = new VirtualClock();
  private final List<Holder> holders = new ArrayList<>();
  private final Instance instance;
  private final Entry mood;
  private final Entry stop;
  private long starts;
  private long slowStops;
  private long stuck;
  private long failures;
  private long brakesOverOthers;
  private long overlaps;

  ClaimHolders() {
    Nodes nodes =
        new Nodes()
            .condition(
                "IsPressed",
                Kind.SAFETY,
                ports -> {
                  ports.habits(Habit.SAFE_ON_FAILURE);
                  BooleanInput pressed = ports.inputBoolean("pressed");
                  return view -> pressed.get(view);
                });
    register(nodes, "Brake", WHEELS, "wheels");
    register(nodes, "Drive", WHEELS, "wheels");
    register(nodes, "Reach", ARM, "arm");
    register(nodes, "Haul", WHEELS | ARM, "wheels", "arm");
    instance =
        new Loader(nodes)
            .entry("mood", 0)
            .entry("stop", false)
            .load(XmlReader.read("claims.xml", TREE))
            .newInstance(null, clock);
    mood = instance.program().entry("mood");
    stop = instance.program().entry("stop");
    // Thousands of actions get stuck on purpose, so their reports are counted and not printed.
    LOG.setFilter(
        line -> {
          boolean isStuck = line.getMessage().contains(" is stuck");
          stuck += isStuck ? 1 : 0;
          return !isStuck;
        });
  }

  private void register(Nodes nodes, String id, int resources, String... claims) {
    nodes.longAction(
        id,
        ports -> {
          ports.claims(claims);
          Holder holder = new Holder(resources, id.equals("Brake"));
          holders.add(holder);
          return holder;
        });
  }

  void tick() {
    if (random.nextInt(6) == 0) {
      instance.set(mood, random.nextInt(6));
    }
    instance.set(stop, random.nextInt(40) == 0);
    try {
      instance.tick();
      if (random.nextInt(100) == 0) {
        instance.halt();
      }
    } catch (TickException expected) {
      failures++;
    }
    clock.park(MILLISECOND);
  }

  /** Prints what happened, and tells whether no claim ever had two holders. */
  boolean report() {
    System.out.printf(
        "Claims: %,d starts, %,d slow stops, %,d stuck, %,d errors; the brake started beside an active"
            + " action %,d times, and any other action %,d times%n",
        starts, slowStops, stuck, failures, brakesOverOthers, overlaps);
    return overlaps == 0 && slowStops > 0;
  }

  private final class Holder implements LongAction {
    private final int resources;
    private final boolean isBrake;
    private boolean runs;
    private long restsAt;

    Holder(int resources, boolean isBrake) {
      this.resources = resources;
      this.isBrake = isBrake;
    }

    @Override
    public Status start(Tick tick) {
      for (Holder other : holders) {
        if ((other.resources & resources) != 0 && (other.runs || other.isStopping(tick))) {
          // Even the brake must find the others halted.
          boolean isAllowed = isBrake && !other.runs;
          brakesOverOthers += isAllowed ? 1 : 0;
          overlaps += isAllowed ? 0 : 1;
        }
      }
      starts++;
      runs = true;
      restsAt = 0;
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      mayThrow();
      runs = random.nextInt(8) != 0;
      return runs ? Status.RUNNING : Status.of(random.nextBoolean());
    }

    @Override
    public void halted(Tick tick) {
      int millis = random.nextInt(500) == 0 ? 30 : random.nextInt(4);
      slowStops += millis > 0 ? 1 : 0;
      runs = false;
      restsAt = tick.nanoTime() + millis * MILLISECOND;
      mayThrow();
    }

    @Override
    public boolean isStopping(View view) {
      return view.nanoTime() < restsAt;
    }

    private void mayThrow() {
      if (random.nextInt(2_000) == 0) {
        throw new IllegalStateException("an injected fault");
      }
    }
  }
}
