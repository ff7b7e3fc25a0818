package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** An agent whose leaves answer, and throw, by its seed. It logs all that happens to them. */
final class ChaoticAgent {
  static final Nodes NODES =
      new Nodes()
          .longAction("Long", LongLeaf::new)
          .action(
              "Instant",
              ports -> {
                IntInput id = ports.inputInt("id");
                return tick -> tick.agent(ChaoticAgent.class).answer("do", id.get(tick), false);
              })
          .condition(
              "Ask",
              ports -> {
                ports.allowEffects("it logs its calls");
                IntInput id = ports.inputInt("id");
                return view ->
                    view.agent(ChaoticAgent.class).answer("ask", id.get(view), false)
                        == Status.SUCCESS;
              });

  final List<String> log = new ArrayList<>();
  final Set<Integer> running = new HashSet<>();
  final List<String> violations = new ArrayList<>();

  private final Random random;
  private final int faultsInAThousand;

  ChaoticAgent(long seed, int faultsInAThousand) {
    this.random = new Random(seed);
    this.faultsInAThousand = faultsInAThousand;
  }

  /** Ticks, writes and halts at random, and logs each result. */
  void live(Program program, Observer... observers) {
    VirtualClock clock = new VirtualClock();
    Instance instance = program.newInstance(this, clock);
    Stream.of(observers).forEach(instance::observe);
    for (int i = 0; i < 30; i++) {
      if (random.nextInt(3) == 0) {
        instance.mailbox().set("n", random.nextInt(4));
      }
      step(random.nextInt(12) == 0 ? () -> halt(instance) : instance::tick);
      log.add(instance.entries().toString());
      clock.advance(Duration.ofMillis(100));
    }
    step(() -> halt(instance));
  }

  private static Status halt(Instance instance) {
    instance.halt();
    return Status.SKIPPED;
  }

  private void step(Supplier<Status> step) {
    boolean mayRun = false;
    try {
      Status status = step.get();
      mayRun = status == Status.RUNNING;
      log.add("-> " + status);
    } catch (TickException failure) {
      assertThat(failure.getMessage()).matches("(?s)tree\\.xml:\\d+:\\d+: \\w+: .*");
      log.add(failure.getMessage() + " and " + failure.getSuppressed().length + " more");
    }
    if (!mayRun && !running.isEmpty()) {
      violations.add(running + " still run after " + log.get(log.size() - 1));
    }
  }

  private Status answer(String call, int id, boolean mayRun) {
    log.add(call + " " + id);
    maybeThrow(id);
    int roll = random.nextInt(10);
    return mayRun && roll < 5 ? Status.RUNNING : Status.of(roll != 9 && roll != 4);
  }

  private void maybeThrow(int id) {
    if (random.nextInt(1000) < faultsInAThousand) {
      throw new IllegalStateException("fault in " + id);
    }
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      violations.add(otherwise);
    }
  }

  private record LongLeaf(IntInput id) implements LongAction {
    LongLeaf(Ports ports) {
      this(ports.inputInt("id"));
    }

    @Override
    public Status start(Tick tick) {
      ChaoticAgent agent = tick.agent(ChaoticAgent.class);
      agent.require(agent.running.add(id.get(tick)), id.get(tick) + " started twice");
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      ChaoticAgent agent = tick.agent(ChaoticAgent.class);
      agent.require(agent.running.contains(id.get(tick)), id.get(tick) + " ran without a start");
      Status status = agent.answer("run", id.get(tick), true);
      if (status != Status.RUNNING) {
        agent.running.remove(id.get(tick));
      }
      return status;
    }

    @Override
    public void halted(Tick tick) {
      ChaoticAgent agent = tick.agent(ChaoticAgent.class);
      agent.require(agent.running.remove(id.get(tick)), id.get(tick) + " was halted while idle");
      agent.log.add("halt " + id.get(tick));
      agent.maybeThrow(id.get(tick));
    }
  }
}
