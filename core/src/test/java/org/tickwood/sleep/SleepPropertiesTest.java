package org.tickwood.sleep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.sleep.World.MILLI;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Crowd;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.LoadException;
import org.tickwood.Runner;
import org.tickwood.Warnings;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Mode;

/** A sleeping run of a random tree must give the trace of a polled one, less the empty ticks. */
class SleepPropertiesTest {
  private static final int FRAMES = 150;

  @RegisterExtension final Warnings warnings = new Warnings();

  /** One run, with the events that a seed stands for. */
  private static final class Run extends World implements Observer {
    final Random random;
    final ArrayDeque<Integer> queue = new ArrayDeque<>();
    final Instance instance;
    int ticks;
    @Nullable Runner runner;
    private final List<String> visits = new ArrayList<>();
    private List<String> lastVisits = List.of();
    private long nextEvent;
    private long lastTickAt;
    private int ticksInNoTime;
    private boolean wasSkipped;

    Run(Engine engine, long seed) {
      super(engine);
      random = new Random(seed);
      now = seed % 3 == 0 ? -2_000 * MILLI : 0;
      nextEvent = now + MILLI;
      loader.mode(seed % 7 == 0 ? Mode.COMPAT : Mode.DEFAULT);
      instance = start(SleepyTree.of(seed));
      instance.set("queue", queue);
    }

    /** Something happens, as it might on any thread. */
    void disturb() {
      String key = SleepyTree.KEYS.get(random.nextInt(3));
      switch (random.nextInt(8)) {
        case 0, 1 -> instance.mailbox().set(key, random.nextInt(3));
        case 2 -> instance.mailbox().raise("event");
        case 3 -> Optional.ofNullable(callbacks.poll()).ifPresent(Runnable::run);
        case 4, 5 -> Optional.ofNullable(jobs.poll()).ifPresent(Runnable::run);
        case 6 -> queue.add(1);
        default -> outside = !outside;
      }
    }

    void betweenFrames() {
      now += random.nextInt(4) * 10L * MILLI;
      switch (random.nextInt(60)) {
        case 0, 1, 2 -> instance.set(SleepyTree.KEYS.get(random.nextInt(3)), random.nextInt(3));
        case 3 -> instance.raise("event");
        case 4 -> instance.halt();
        case 5, 6, 7, 8, 9, 10, 11 -> disturb();
        default -> {}
      }
    }

    @Override
    public void park(long nanos) {
      now += Math.min(nanos, nextEvent - now);
      if (now == nextEvent) {
        nextEvent += (1 + random.nextInt(300)) * MILLI;
        disturb();
        if (now > 3_000 * MILLI) {
          Objects.requireNonNull(runner).cancel();
        }
      }
    }

    @Override
    public void returned(PlanNode node, Status status) {
      visits.add(node.uid() + " " + status);
      if (node.isCondition() && node.children().isEmpty() && !wasSkipped) {
        note("asks " + node.uid(), status);
      }
      wasSkipped = false;
    }

    @Override
    public void skipped(PlanNode node, Skip why) {
      wasSkipped = true;
    }

    @Override
    public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
      note("halts " + node.uid(), Status.RUNNING);
    }

    @Override
    public void stopping(PlanNode action, Stop stage) {
      note(action.uid() + " " + stage, Status.RUNNING);
    }

    @Override
    public void wrote(
        Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
      note(key + " = " + value, Status.RUNNING);
    }

    /** A tick that visits the nodes of the one before, with the same results, may be empty. */
    @Override
    public void tickEnded(Status status) {
      ticks++;
      // Some trees yield for ever.
      ticksInNoTime = now == lastTickAt ? ticksInNoTime + 1 : 0;
      lastTickAt = now;
      if (runner != null && ticksInNoTime > 20) {
        runner.cancel();
      }
      if (!visits.equals(lastVisits)) {
        note("visits " + visits, status);
      }
      lastVisits = List.copyOf(visits);
      visits.clear();
    }

    @Override
    public void tickFailed(TickException failure) {
      note(String.valueOf(failure.getMessage()), Status.FAILURE);
      visits.clear();
    }
  }

  private static Optional<Run> load(Engine engine, long seed) {
    try {
      return Optional.of(new Run(engine, seed));
    } catch (LoadException refused) {
      return Optional.empty();
    }
  }

  @ParameterizedTest
  @CsvSource({"INTERPRETED, 0, 1000", "GENERATED, 2000, 100"})
  void aCrowdLeavesOutOnlyEmptyTicks(Engine engine, int firstSeed, int seeds) {
    int polledTicks = 0;
    int sleepingTicks = 0;
    for (long seed = firstSeed; seed < firstSeed + seeds; seed++) {
      Run polled = load(Engine.INTERPRETED, seed).orElse(null);
      if (polled == null) {
        continue;
      }
      Run sleeping = new Run(engine, seed);
      // An observed instance runs another form of the program, so some go without.
      if (seed % 4 != 0) {
        polled.instance.observe(polled);
        sleeping.instance.observe(sleeping);
      }
      Crowd crowd = new Crowd(sleeping).onFailure((instance, failure) -> {});
      crowd.add(sleeping.instance);
      for (int frame = 0; frame < FRAMES; frame++) {
        for (Run run : List.of(polled, sleeping)) {
          ignoringFailure(run::betweenFrames);
        }
        ignoringFailure(polled.instance::tick);
        polledTicks++;
        sleepingTicks += crowd.tick();
        for (Run run : List.of(polled, sleeping)) {
          run.log.add(run.instance.entries().toString());
        }
      }
      assertSame(sleeping, polled, seed);
    }
    assertThat(polledTicks).as("ticks of trees that load").isGreaterThan(seeds * FRAMES / 2);
    assertThat(sleepingTicks).isLessThan(polledTicks * 2 / 3);
  }

  @ParameterizedTest
  @CsvSource({"INTERPRETED, 3000, 300", "GENERATED, 4000, 50"})
  void soDoesARunner(Engine engine, int firstSeed, int seeds) {
    int polledTicks = 0;
    int sleepingTicks = 0;
    for (long seed = firstSeed; seed < firstSeed + seeds; seed++) {
      Run polled = load(Engine.INTERPRETED, seed).orElse(null);
      if (polled == null) {
        continue;
      }
      Run sleeping = new Run(engine, seed);
      ignoringFailure(() -> runnerOf(polled).runWhile(status -> true));
      ignoringFailure(() -> runnerOf(sleeping).runUntilCancelled());
      assertSame(sleeping, polled, seed);
      polledTicks += polled.ticks;
      sleepingTicks += sleeping.ticks;
    }
    assertThat(polledTicks).isGreaterThan(seeds * 50);
    assertThat(sleepingTicks).isLessThan(polledTicks * 3 / 4);
  }

  private static Runner runnerOf(Run run) {
    run.instance.observe(run);
    Runner runner = new Runner(run.instance, Duration.ofMillis(20));
    run.runner = runner;
    return runner;
  }

  /** The observer has logged it, and the other run must fail alike. */
  private static void ignoringFailure(Runnable step) {
    try {
      step.run();
    } catch (TickException failed) {
      assertThat(failed.getMessage()).isNotEmpty();
    }
  }

  private static void assertSame(Run sleeping, Run polled, long seed) {
    int same = 0;
    while (same < Math.min(sleeping.log.size(), polled.log.size())
        && sleeping.log.get(same).equals(polled.log.get(same))) {
      same++;
    }
    assertThat(sleeping.log.stream().skip(same).limit(3).toList())
        .as("seed %d, from line %d of the trace of%n%s", seed, same, SleepyTree.of(seed))
        .isEqualTo(polled.log.stream().skip(same).limit(3).toList());
  }
}
