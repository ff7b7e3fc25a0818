package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Motor.motor;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/** Closing an instance, and the end of a runner, wait for the actions that are stopping. */
@Timeout(60)
class FinalWaitTest {
  @RegisterExtension final Warnings warnings = new Warnings();

  private final Rig rig = new Rig(Engine.INTERPRETED);

  @BeforeEach
  void register() {
    rig.nodes.longAction("Motor", ports -> new Motor(rig, ports));
  }

  private Instance running(String xml) {
    Instance tree = rig.start(xml);
    tree.tick();
    return tree;
  }

  private long millis() {
    return rig.clock.nanoTime() / 1_000_000;
  }

  @Test
  void closeWaitsAndHaltDoesNot() {
    Instance tree = running(motor("m", 300, ""));
    tree.halt();
    assertThat(millis()).isZero();
    tree.close();
    assertThat(millis()).isBetween(300L, 320L);
    assertThat(warnings.all()).isEmpty();
  }

  @Test
  void eachStuckActionIsWaitedForUntilItsOwnDeadline() {
    Instance tree =
        running(
            "<Parallel>"
                + motor("a", 9000, "_stop_ms='700'")
                + motor("b", 9000, "")
                + "</Parallel>");
    tree.close();
    tree.close();
    assertThat(millis()).isEqualTo(5000);
    assertThat(warnings.all())
        .satisfiesExactly(
            first -> assertThat(first).contains("within 700 ms"),
            second -> assertThat(second).contains("within 5000 ms"));
  }

  @Test
  void aHaltThatThrowsIsStillWaitedFor() {
    Instance tree = running(motor("m", 300, "_onHalted='x = missing'"));
    assertThatThrownBy(tree::close).isInstanceOf(TickException.class);
    assertThat(millis()).isGreaterThanOrEqualTo(300);
  }

  @Test
  void aClockThatStandsStillDoesNotHangIt() {
    Instance tree =
        rig.loader.load(Rig.xml(motor("m", 1, "_stop_ms='20'"))).newInstance(null, () -> 0);
    tree.tick();
    tree.close();
    assertThat(warnings.all()).singleElement().asString().contains("is stuck");
  }

  @Test
  void aRunnerWaitsOnceItsTreeHasFinished() {
    Instance tree = rig.start("<Timeout msec='100'>" + motor("m", 300, "") + "</Timeout>");
    assertThat(new Runner(tree, Duration.ofMillis(10)).run()).contains(Status.FAILURE);
    assertThat(millis()).isBetween(400L, 420L);
  }

  @Test
  void anInterruptedRunnerWaitsAndKeepsTheInterrupt() {
    new Runner(rig.start(motor("m", 300, "")), Duration.ofSeconds(1))
        .runWhile(
            status -> {
              Thread.currentThread().interrupt();
              return true;
            });
    assertThat(Thread.interrupted()).isTrue();
    assertThat(millis()).isBetween(300L, 320L);
  }

  @Test
  void aRunnerWhoseTickFailsWaits() {
    Instance tree =
        rig.start("<Parallel>" + motor("m", 300, "") + "<Script code='x = missing'/></Parallel>");
    assertThatThrownBy(new Runner(tree, Duration.ofSeconds(1))::run)
        .isInstanceOf(TickException.class);
    assertThat(millis()).isBetween(300L, 320L);
  }

  @Test
  void aRunnerWithALongPeriodTicksAtAStopsDeadline() {
    Instance tree =
        rig.start(
            "<Fallback><Timeout msec='100'>"
                + motor("m", 9000, "_stop_ms='250'")
                + "</Timeout><Delay delay_msec='9000'><AlwaysSuccess/></Delay></Fallback>");
    new Runner(tree, Duration.ofHours(1)).runWhile(status -> warnings.all().isEmpty());
    assertThat(millis()).isEqualTo(350);
  }

  /** The thread is let go only once it has been found stopping, and the clock is a virtual one. */
  @Test
  void closeWaitsForTheThreadOfABlockingAction() throws InterruptedException {
    CountDownLatch began = new CountDownLatch(1);
    Semaphore mayReturn = new Semaphore(0);
    rig.nodes.blockingAction(
        "Lift",
        ports ->
            tick -> {
              began.countDown();
              mayReturn.acquireUninterruptibly();
              rig.calls.add("returned");
              return Status.SUCCESS;
            });
    Instance tree = running("<Lift _stop_ms='50000'/>");
    tree.observe(
        new Observer() {
          @Override
          public void stopping(PlanNode action, Stop stage) {
            if (stage == Stop.CONTINUES) {
              mayReturn.release();
            }
          }
        });
    began.await();
    tree.close();
    assertThat(rig.calls).containsExactly("returned");
    assertThat(millis()).isZero();
  }

  @Test
  void aBlockingActionThatNoThreadHasTakenStopsAtOnce() {
    rig.nodes.blockingAction("Lift", ports -> tick -> Status.SUCCESS);
    rig.loader.executor(work -> {});
    running("<Lift/>").close();
    assertThat(warnings.all()).isEmpty();
  }
}
