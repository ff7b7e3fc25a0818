package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/** Who may use an instance: one thread at a time, and nobody once it is closed. */
@Timeout(20)
class InstanceOwnerTest {
  private final Rig rig = new Rig(Engine.INTERPRETED);
  private final List<Runnable> inTick = new ArrayList<>();
  private final Instance robot = start();

  private Instance start() {
    rig.nodes.action(
        "Pause",
        ports ->
            tick -> {
              inTick.forEach(Runnable::run);
              return Status.SUCCESS;
            });
    rig.loader.entry("speed", 1.0).entry("stop", false);
    return rig.start(
        "<ReactiveSequence><Pause/><ScriptCondition name='slow' code='speed == 1'/>"
            + Rig.play("drive", "R")
            + "</ReactiveSequence>");
  }

  static Stream<Consumer<Instance>> uses() {
    return Stream.of(
        robot -> robot.set("speed", 2.0),
        robot -> robot.set(robot.program().entry("speed"), 2.0),
        robot -> robot.set(robot.program().entry("speed"), 2),
        robot -> robot.set(robot.program().entry("speed"), 2L),
        robot -> robot.set(robot.program().entry("speed"), "2"),
        robot -> robot.set(robot.program().entry("stop"), true),
        robot -> robot.raise("moved"),
        robot -> robot.invalidate("slow"),
        Instance::fireTimers,
        Instance::tick,
        robot -> new Runner(robot, Duration.ofSeconds(1)).run());
  }

  static Stream<Consumer<Instance>> mail() {
    return Stream.of(
        robot -> robot.mailbox().set("speed", 2.0),
        robot -> robot.mailbox().setAll(Map.of("speed", 2.0)),
        robot -> robot.mailbox().signal("stop", true),
        robot -> robot.mailbox().raise("moved"),
        robot -> robot.mailbox().invalidate("slow"));
  }

  private @Nullable Throwable thrownOnAnotherThread(Consumer<Instance> use) {
    return CompletableFuture.supplyAsync(
            () -> catchThrowable(() -> use.accept(robot)), work -> new Thread(work).start())
        .join();
  }

  private void assertKeptOut(Consumer<Instance> use) {
    assertThat(thrownOnAnotherThread(use))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("use its mailbox");
  }

  @ParameterizedTest
  @MethodSource({"uses", "mail"})
  void aClosedInstanceRefuses(Consumer<Instance> use) {
    robot.tick();
    robot.close();

    assertThatThrownBy(() -> use.accept(robot))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("closed");
  }

  @Test
  void aClosedInstanceCanBeReadAndClosedAgain() {
    robot.tick();
    robot.close();
    robot.close();
    robot.mailbox().wake();

    assertThat(rig.calls).containsExactly("drive:R", "drive:halted");
    assertThat(robot.get("speed")).isEqualTo(1.0);
    assertThat(robot.mailbox().isClosed()).isTrue();
  }

  @Test
  void aHaltHandlerThatThrowsDoesNotKeepItOpen() {
    Instance other = rig.start("<Sleep msec='9' _onHalted='x = missing'/>");
    other.tick();

    assertThatThrownBy(other::close).isInstanceOf(TickException.class);
    assertThatThrownBy(other::tick).hasMessageContaining("closed");
  }

  @ParameterizedTest
  @MethodSource("uses")
  void anotherThreadIsKeptOutOfATick(Consumer<Instance> use) {
    inTick.add(() -> assertKeptOut(use));

    assertThat(robot.tick()).isEqualTo(Status.RUNNING);
  }

  @ParameterizedTest
  @MethodSource("uses")
  void anotherThreadIsKeptOutBetweenARunnersTicks(Consumer<Instance> use) {
    Runner runner = new Runner(robot, Duration.ofSeconds(1));

    assertThat(
            runner.runWhile(
                status -> {
                  assertKeptOut(use);
                  return false;
                }))
        .contains(Status.RUNNING);
  }

  @Test
  void onlyARunnersOwnThreadMayHaltBetweenItsTicks() {
    new Runner(robot, Duration.ofSeconds(1))
        .runWhile(
            status -> {
              assertThat(thrownOnAnotherThread(Instance::halt))
                  .isInstanceOf(IllegalStateException.class)
                  .hasMessageContaining("cancel the runner");
              assertThat(rig.calls).containsExactly("drive:R");
              robot.halt();
              return false;
            });

    assertThat(rig.calls).containsExactly("drive:R", "drive:halted");
  }

  @Test
  void theThreadThatTicksMayWriteInATick() {
    inTick.add(() -> robot.set("speed", 2.0));

    assertThat(robot.tick()).isEqualTo(Status.FAILURE);
  }

  @Test
  void soMayTheThreadThatHalts() {
    robot.tick();
    robot.observe(
        new Observer() {
          @Override
          public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
            robot.set("speed", 0.0);
          }
        });

    assertThat(thrownOnAnotherThread(Instance::halt)).isNull();
    assertThat(robot.get("speed")).isEqualTo(0.0);
  }

  @Test
  void anInstanceMovesBetweenThreads() {
    new Runner(robot, Duration.ofSeconds(1)).runWhile(status -> false);

    assertThat(thrownOnAnotherThread(other -> other.set("speed", 2.0))).isNull();
    assertThat(robot.tick()).isEqualTo(Status.FAILURE);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void closingFromAnotherThreadEndsARunner(boolean inMidTick) {
    Mailbox mailbox = robot.mailbox();
    CompletableFuture<Void> ticking = new CompletableFuture<>();
    inTick.add(
        () -> {
          ticking.complete(null);
          long end = System.nanoTime() + Duration.ofSeconds(10).toNanos();
          while (inMidTick && !mailbox.isClosed() && System.nanoTime() < end) {
            Thread.onSpinWait();
          }
        });
    Runner runner = new Runner(robot, Duration.ofDays(1));
    var last = CompletableFuture.supplyAsync(runner::run, work -> new Thread(work).start());
    ticking.join();

    robot.close();

    assertThat(rig.calls).endsWith("drive:halted").containsOnlyOnce("drive:halted");
    assertThat(last.join()).isEmpty();
    assertThatThrownBy(robot::tick).hasMessageContaining("closed");
  }

  @Test
  void aRunnersOwnThreadMayCloseBetweenTicks() {
    Runner runner = new Runner(robot, Duration.ofDays(1));

    assertThat(runner.runWhile(status -> catchThrowable(robot::close) == null)).isEmpty();
    assertThat(rig.calls).containsExactly("drive:R", "drive:halted");
  }
}
