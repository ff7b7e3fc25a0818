package org.tickwood.sleep;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Clock;
import org.tickwood.Crowd;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Runner;
import org.tickwood.event.Debugger;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Mode;

@Timeout(60)
class SleepingTest {
  private static final int FRAMES = 20;

  private final World world = new World(Engine.AUTO);

  private int ticksOf(Instance instance) {
    Crowd crowd = new Crowd(world);
    crowd.add(instance);
    int ticks = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
      ticks += crowd.tick();
      world.now += World.MILLI;
    }
    return ticks;
  }

  private static String guarded(String guard) {
    return "<ReactiveSequence>" + guard + "<Wait/></ReactiveSequence>";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<Wait/>",
        "<Wait ms='100' _while='a == 1'/>",
        "<Block/>",
        "<Sleep msec='100'/>",
        "<Delay delay_msec='100'><Act/></Delay>",
        "<Timeout msec='100'><Wait/></Timeout>",
        "<Sequence><Plain/><Act/><Wait/></Sequence>",
        "<Sequence><Is_pure value='0'/><Act/></Sequence>",
        "<WaitValueUpdate entry='go'><Act/></WaitValueUpdate>",
        "<Debounce><Act/></Debounce>",
        "<Parallel><Wait/><Sleep msec='100'/></Parallel>",
        "<PipelineSequence><RateController hz='1'><Act/></RateController><Wait/></PipelineSequence>",
        "<ReactiveSequence><Is_pure value='{a}'/><Is_invariant/><Wait/></ReactiveSequence>",
        "<ReactiveSequence><Plain _cache_ms='100'/><Wait/></ReactiveSequence>",
        "<ReactiveSequence><Act _skipIf='a == 1'/><Wait/></ReactiveSequence>",
        "<ReactiveFallback><Plain _async_ms='99' _if_stale='FAILURE'/><Wait/></ReactiveFallback>"
      })
  void anEmptyTickOrTwoShowThatItIsAsleep(String tree) {
    assertThat(ticksOf(world.start(tree))).isLessThanOrEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<Is_safety/>",
        "<Is_live/>",
        "<Plain/>",
        "<ScriptCondition code='a == 1'/>",
        "<AllOf><Is_pure/><Is_safety/></AllOf>",
        "<AllOf _kind='safety'><Is_pure/><Is_pure value='{a}'/></AllOf>",
        "<Plain _cache_ms='0'/>",
        "<Act/>",
        "<Script code='a = 1'/>",
        "<Inverter _post='b = 1'><Is_pure value='0'/></Inverter>",
        "<ByClock><Is_pure/></ByClock>",
        "<ByOutside><Is_pure/></ByOutside>"
      })
  void whatMayChangeOrActIsTickedInEachFrame(String guard) {
    assertThat(ticksOf(world.start(guarded(guard)))).isEqualTo(FRAMES);
  }

  @Test
  void aSafetyConditionOnOneBranchLetsTheOtherSleep() {
    String tree = "<Sequence><Wait ms='10'/>" + guarded("<Is_safety/>") + "</Sequence>";
    assertThat(ticksOf(world.start(tree))).isEqualTo(2 + 10);
  }

  @Test
  void anEventThatAWaitingActionRaisesReachesTheGuardBeforeIt() {
    Instance instance =
        world.start(
            "<ReactiveSequence><Plain _cache_on='event'/><Wait from='{a}'/></ReactiveSequence>");
    Crowd crowd = new Crowd(world);
    crowd.add(instance);
    crowd.tick();
    world.outside = false;
    instance.set("a", 2);
    crowd.tick();
    crowd.tick();
    assertThat(world.log).endsWith("0 wait is halted");
  }

  @Test
  void aTimerThatIsStartedInEachTickKeepsItAwakeThoughTheClockStands() {
    Crowd crowd = new Crowd(world);
    crowd.add(world.start("<Watchdog><Wait/></Watchdog>"));
    assertThat(crowd.tick() + crowd.tick() + crowd.tick() + crowd.tick()).isEqualTo(4);
  }

  @Test
  void aStoppingActionKeepsItAwake() {
    String tree = "<Fallback><Timeout msec='5'><Wait coasts='10'/></Timeout><Wait/></Fallback>";
    assertThat(ticksOf(world.start(tree))).isEqualTo(2 + 10 + 2);
    assertThat(world.log).endsWith("15 wait starts");
  }

  @Test
  void compatModeAnAuditAndADebuggerWantEachTick() {
    Instance debugged = world.start(guarded("<Is_pure/>"));
    debugged.observe(
        new Debugger() {
          @Override
          public @Nullable Status before(PlanNode node) {
            return null;
          }

          @Override
          public @Nullable Status after(PlanNode node, Status status) {
            return null;
          }
        });
    assertThat(ticksOf(debugged)).isEqualTo(FRAMES);
    world.loader.mode(Mode.COMPAT);
    assertThat(ticksOf(world.start(guarded("<Is_pure/>")))).isEqualTo(FRAMES);
    world.loader.mode(Mode.DEFAULT).audit(untrue -> {});
    assertThat(ticksOf(world.start(guarded("<Is_pure/>")))).isEqualTo(FRAMES);
  }

  @Test
  void aRunnerWakesForATimerAtOnceAndForAWaitInItsPeriod() {
    Instance instance = world.start("<Sequence><Sleep msec='1030'/><Wait ms='500'/></Sequence>");
    List<Long> millis = new ArrayList<>();
    instance.observe(
        new Observer() {
          @Override
          public void tickStarted(long tick, long nanoTime) {
            millis.add(nanoTime / World.MILLI);
          }
        });
    assertThat(new Runner(instance, Duration.ofMillis(100)).run()).contains(Status.SUCCESS);
    assertThat(millis).containsExactly(0L, 100L, 1030L, 1100L, 1600L);
  }

  @Test
  void aWriteOnTheRunnersOwnThreadIsNotSleptThrough() {
    Instance instance = world.start("<Wait ms='5000' _while='a == 1'/>");
    instance.observe(
        new Observer() {
          @Override
          public void tickEnded(Status status) {
            instance.set("a", world.now == 0 ? 1 : 0);
          }
        });
    assertThat(new Runner(instance, Duration.ofMillis(100)).run()).contains(Status.SKIPPED);
    assertThat(world.log).endsWith("200 wait is halted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"waker", "mail", "cancel", "close", "interrupt"})
  void aParkedRunnerWakes(String cause) throws Exception {
    Instance instance =
        world.load(guarded("<Is_pure value='{a}'/>")).newInstance(world, Clock.SYSTEM);
    CompletableFuture<Boolean> hasTickedTwice = new CompletableFuture<>();
    instance.observe(
        new Observer() {
          private int ticks;

          @Override
          public void tickEnded(Status status) {
            if (++ticks == 2) {
              hasTickedTwice.complete(true);
            }
          }
        });
    Runner runner = new Runner(instance, Duration.ofMillis(1)).onOverrun(overrun -> {});
    CompletableFuture<Optional<Status>> result = new CompletableFuture<>();
    Thread thread = new Thread(() -> result.complete(runner.run()));
    thread.start();
    hasTickedTwice.get();
    while (thread.getState() != Thread.State.TIMED_WAITING) {
      LockSupport.parkNanos(World.MILLI);
    }
    switch (cause) {
      case "waker" -> world.callbacks.pop().run();
      case "mail" -> instance.mailbox().set("a", 0);
      case "cancel" -> runner.cancel();
      case "close" -> instance.close();
      default -> thread.interrupt();
    }
    assertThat(result.get().orElse(null))
        .isEqualTo(
            cause.equals("waker") ? Status.SUCCESS : cause.equals("mail") ? Status.FAILURE : null);
  }
}
