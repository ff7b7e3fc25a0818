package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;

class SemaphoreTest {
  private static Rig rig(Engine engine) {
    Rig rig = new Rig(engine);
    rig.nodes.gameNodes();
    return rig;
  }

  private static String door(String child) {
    return "<Semaphore resource='door'>" + child + "</Semaphore>";
  }

  private static boolean isFree(Rig rig) {
    return rig.start(door("<AlwaysSuccess/>")).tick() == Status.SUCCESS;
  }

  @OnBothEngines
  void onlySoManyAgentsOfAnyProgramsRunAtOnce(Engine engine) {
    Rig rig = rig(engine);
    String tree = "<Semaphore resource='melee' permits='2'>" + play("a", "RS") + "</Semaphore>";
    List<Instance> agents = Stream.generate(() -> rig.start(tree)).limit(3).toList();

    rig.expect(agents.get(0), "a:R -> RUNNING");
    rig.expect(agents.get(1), "a:R -> RUNNING");
    rig.expect(agents.get(2), "-> FAILURE");
    assertThat(isFree(rig)).as("another name").isTrue();
    assertThat(rig(engine).start(tree).tick()).as("other Nodes").isEqualTo(Status.RUNNING);
    rig.expect(agents.get(0), "a:S -> SUCCESS");
    rig.expect(agents.get(2), "a:R -> RUNNING");
  }

  @OnBothEngines
  void aHaltATimeoutAndClosingEachReleaseThePermit(Engine engine) {
    Rig rig = rig(engine);
    Instance agent = rig.start("<Timeout msec='50'>" + door(play("a", "R")) + "</Timeout>");
    Runnable timeOut =
        () -> {
          rig.clock.advance(Duration.ofMillis(50));
          agent.tick();
        };

    for (Runnable ending : List.of(agent::halt, timeOut, agent::close)) {
      agent.tick();
      assertThat(isFree(rig)).isFalse();
      ending.run();
      assertThat(isFree(rig)).isTrue();
    }
  }

  @OnBothEngines
  void anErrorReleasesThePermitExactlyOnce(Engine engine) {
    Rig rig = rig(engine);
    String fails = "<Script code='x := missing'/>";
    for (String tree :
        List.of(
            door(fails),
            door("<Sequence>" + play("a", "RS") + fails + "</Sequence>"),
            "<Parallel>" + door(play("a", "R")) + fails + "</Parallel>")) {
      Instance agent = rig.start(tree);
      assertThatThrownBy(() -> Stream.generate(agent::tick).limit(2).forEach(status -> {}))
          .isInstanceOf(TickException.class);
      agent.close();

      try (Instance holder = rig.start(door(play("b", "R")))) {
        assertThat(holder.tick()).isEqualTo(Status.RUNNING);
        assertThat(isFree(rig)).isFalse();
      }
    }
  }

  @OnBothEngines
  void anAgentThatIsRefusedStaysAwakeUntilItGetsThePermit(Engine engine) {
    Rig rig = rig(engine);
    Instance holder = rig.start(door(play("holder", "R")));
    holder.tick();
    Crowd crowd = new Crowd(rig.clock);
    crowd.add(
        rig.start(
            "<ReactiveFallback>%s<Sleep msec='9999'/></ReactiveFallback>"
                .formatted(door(play("waiter", "R")))));
    for (int frame = 0; frame < 5; frame++) {
      crowd.tick();
    }

    holder.halt();
    crowd.tick();

    assertThat(rig.calls).containsExactly("holder:R", "holder:halted", "waiter:R");
  }

  /** Counts itself in from its start until it has finished or has been halted. */
  private record Occupant(AtomicInteger inside, AtomicInteger most, AtomicInteger starts)
      implements LongAction {
    @Override
    public Status start(Tick tick) {
      most.accumulateAndGet(inside.incrementAndGet(), Math::max);
      return starts.incrementAndGet() % 8 == 0 ? Status.RUNNING : running(tick);
    }

    @Override
    public Status running(Tick tick) {
      inside.decrementAndGet();
      return Status.SUCCESS;
    }

    @Override
    public void halted(Tick tick) {
      Thread.onSpinWait();
      inside.decrementAndGet();
    }
  }

  @OnBothEngines
  void threadsOfACrowdNeverExceedTheLimitOrLoseAPermit(Engine engine) {
    Rig rig = rig(engine);
    Occupant counts = new Occupant(new AtomicInteger(), new AtomicInteger(), new AtomicInteger());
    rig.nodes.longAction(
        "Occupy", ports -> new Occupant(counts.inside(), counts.most(), counts.starts()));
    Program program =
        rig.loader.load(
            Rig.xml(
                """
                <ReactiveSequence>
                  <Chance probability='0.5'><AlwaysSuccess/></Chance>
                  <Semaphore resource='door' permits='3'><Occupy/></Semaphore>
                </ReactiveSequence>"""));
    List<Instance> agents =
        Stream.generate(() -> program.newInstance(null, rig.clock)).limit(2_000).toList();
    ExecutorService threads = Executors.newFixedThreadPool(3);
    try {
      Crowd crowd = new Crowd(rig.clock).executor(threads, 4);
      agents.forEach(crowd::add);
      for (int frame = 0; frame < 300; frame++) {
        crowd.tick();
      }
    } finally {
      threads.shutdown();
    }
    agents.forEach(Instance::close);

    assertThat(counts.most()).hasValue(3);
    assertThat(counts.starts()).hasValueGreaterThan(1_000);
    assertThat(rig.nodes.population.semaphore("door")).hasValue(0);
  }
}
