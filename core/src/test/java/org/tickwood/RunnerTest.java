package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.node.IntInput;

@Timeout(60)
class RunnerTest {
  private static final Duration NEVER = Duration.ofDays(1);

  private final Rig rig = new Rig(Engine.AUTO);

  private List<Long> tickMillis(String tree) {
    Instance instance = rig.start(tree);
    List<Long> times = new ArrayList<>();
    instance.observe(
        new Observer() {
          @Override
          public void tickStarted(long tick, long nanoTime) {
            times.add(nanoTime / 1_000_000);
          }
        });
    assertThat(new Runner(instance, Duration.ofMillis(100)).run()).contains(Status.SUCCESS);
    return times;
  }

  @Test
  void timersWakeItEarlyWithoutShiftingItsRate() {
    assertThat(tickMillis("<Sequence><Sleep msec='130'/>" + play("a", "RRS") + "</Sequence>"))
        .containsExactly(0L, 100L, 130L, 200L, 300L);
  }

  @Test
  void aPeriodOfForEverStillLetsTimersWakeIt() {
    rig.clock.advance(Duration.ofSeconds(1));
    Runner runner = new Runner(rig.start("<Sleep msec='10'/>"), ChronoUnit.FOREVER.getDuration());

    assertThat(runner.run()).contains(Status.SUCCESS);
    assertThat(rig.clock.nanoTime()).isEqualTo(1_010_000_000);
  }

  @Test
  void aYieldCostsNoPeriodAndAStoppedTimerNoTick() {
    assertThat(
            tickMillis(
                "<Sequence><Timeout msec='50'><Repeat"
                    + " num_cycles='3'><AlwaysSuccess/></Repeat></Timeout>"
                    + play("a", "RS")
                    + "</Sequence>"))
        .containsExactly(0L, 0L, 0L, 100L);
  }

  @Test
  @Timeout(10)
  void endlessYieldingDoesNotStopAVirtualClock() {
    Instance instance =
        rig.start(
            "<Timeout msec='250'><Repeat num_cycles='-1'><AlwaysSuccess/></Repeat></Timeout>");

    assertThat(new Runner(instance, Duration.ofMillis(100)).run()).contains(Status.FAILURE);
    assertThat(rig.clock.nanoTime()).isEqualTo(250_000_000);
  }

  @AsAction
  static void doze() throws InterruptedException {
    Thread.currentThread().interrupt();
    Thread.sleep(NEVER.toMillis());
  }

  @Test
  void anInterruptThatALeafMeetsIsNotLost() {
    rig.nodes.scan(RunnerTest.class);

    assertThatThrownBy(() -> new Runner(rig.start("<Doze/>"), NEVER).run())
        .hasCauseInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void mailWakesIt() throws Exception {
    Instance instance =
        rig.loader
            .load(Rig.xml("<WaitValueUpdate entry='go'><AlwaysSuccess/></WaitValueUpdate>"))
            .newInstance();
    CountDownLatch ticked = new CountDownLatch(1);
    CompletableFuture<Optional<Status>> run =
        CompletableFuture.supplyAsync(
            () ->
                new Runner(instance, NEVER)
                    .runWhile(
                        status -> {
                          ticked.countDown();
                          return status == Status.RUNNING;
                        }));
    ticked.await();
    instance.mailbox().set("go", true);
    assertThat(run.get()).contains(Status.SUCCESS);
  }

  @Test
  void cancellingHaltsTheTreeAndInterruptsBlockingWork() throws Exception {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch interrupted = new CountDownLatch(1);
    rig.nodes.blockingAction(
        "Block",
        ports ->
            tick -> {
              started.countDown();
              try {
                Thread.sleep(NEVER.toMillis());
              } finally {
                interrupted.countDown();
              }
              return Status.SUCCESS;
            });
    Runner runner = new Runner(rig.loader.load(Rig.xml("<Block/>")).newInstance(), NEVER);
    CompletableFuture<Optional<Status>> run = CompletableFuture.supplyAsync(runner::run);
    started.await();
    runner.cancel();
    assertThat(run.get()).isEmpty();
    interrupted.await();
  }

  @Test
  void aThrowingTestLeavesNothingRunning() {
    Runner runner = new Runner(rig.start(play("a", "R")), NEVER);
    assertThatThrownBy(
            () ->
                runner.runWhile(
                    status -> {
                      throw new IllegalStateException("no");
                    }))
        .hasMessage("no");
    assertThat(rig.calls).containsExactly("a:R", "a:halted");
  }

  @Test
  void anOverrunNamesTheSlowestNodes() {
    rig.nodes.action(
        "Take",
        ports -> {
          IntInput millis = ports.inputInt("ms");
          return tick -> {
            rig.clock.advance(Duration.ofMillis(millis.get(tick)));
            return Status.SUCCESS;
          };
        });
    List<Overrun> overruns = new ArrayList<>();
    Instance instance =
        rig.start(
            """
            <Sequence>
            <Take ms='1'/>
            <Take ms='30'/>
            <Take ms='2'/>
            <Take ms='90' name='plan'/></Sequence>
            """);
    new Runner(instance, Duration.ofMillis(100)).onOverrun(overruns::add).run();
    assertThat(overruns)
        .singleElement()
        .hasToString(
            "tick 1 took 123.0 ms of a period of 100.0 ms; slowest: Take 'plan' at tree.xml:5:1"
                + " 90.0 ms, Take at tree.xml:3:1 30.0 ms, Take at tree.xml:4:1 2.0 ms");
  }

  @Test
  void nodesAreTimedOnlyAfterAnOverrun() {
    int[] ticks = {0};
    rig.nodes.action(
        "Hiccup",
        ports ->
            tick -> {
              rig.clock.advance(Duration.ofMillis(++ticks[0] % 5_000 == 0 ? 200 : 0));
              return Status.of(ticks[0] < 10_000);
            });
    List<Overrun> overruns = new ArrayList<>();
    Instance instance = rig.start("<KeepRunningUntilFailure><Hiccup/></KeepRunningUntilFailure>");
    new Runner(instance, Duration.ofMillis(100)).onOverrun(overruns::add).run();
    assertThat(overruns)
        .map(Overrun::toString)
        .containsExactly(
            "tick 5000 took 200.0 ms of a period of 100.0 ms; its nodes were not timed, but those"
                + " of the next ticks are",
            "tick 10000 took 200.0 ms of a period of 100.0 ms; slowest: Hiccup at tree.xml:1:26"
                + " 200.0 ms");
  }
}
