package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tickwood.Clock;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Warnings;
import org.tickwood.plan.PlanNode;

@Timeout(20)
class AsyncTest {
  private static final String GUARDED =
      "ReactiveSequence(Plain[of='{x}' _async_ms='200' _if_stale='FAILURE'], Work)";

  /** Jobs wait here until a test runs them. */
  private final Queue<Runnable> jobs = new ArrayDeque<>();

  @RegisterExtension final Warnings warnings = new Warnings();

  /**
   * With the rig's time on a clock that is not virtual to the engine, so jobs go to the executor.
   */
  private static Instance startOffThread(Rig rig, String sketch) {
    Clock clock =
        new Clock() {
          @Override
          public long nanoTime() {
            return rig.clock.nanoTime();
          }

          @Override
          public void park(long nanos) {
            rig.clock.park(nanos);
          }
        };
    return rig.loader.load(Sketch.document(sketch)).newInstance(null, clock);
  }

  @OnBothEngines
  void underAVirtualClockResultsLandAtTheNextTick(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> rig.ticks != 5;
    assertThat(rig.tick(rig.start(GUARDED), 9)).isEqualTo("FRRRRFFRR");
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 3, 5, 7, 9);
  }

  @OnBothEngines
  void oneJobRunsAtATimeOnTheInputsOfItsLaunch(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.executor(jobs::add);
    rig.answer = (name, input) -> Objects.equals(input, 0L) || Objects.equals(input, 0);
    Instance robot = startOffThread(rig, GUARDED.replace("]", " _may_drift='{x}']"));
    assertThat(rig.tick(robot, 4)).isEqualTo("FFFF");
    assertThat(jobs).hasSize(1);
    robot.set("x", 1);
    jobs.remove().run();
    // Its inputs are 400 ms old on arrival, and too old past 600 ms.
    assertThat(rig.tick(robot, 4)).isEqualTo("RRRF");
  }

  @OnBothEngines
  void aJobThatThrowsEndsAnOldSuccess(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer =
        (name, input) -> {
          if (rig.ticks == 3 || rig.ticks == 5) {
            throw new IllegalStateException("no map");
          }
          return true;
        };
    assertThat(rig.tick(rig.start(GUARDED), 9)).isEqualTo("FRRFFFFRR");
    assertThat(warnings.all())
        .singleElement()
        .asString()
        .contains("tree.xml:4:3", "no map", "_if_stale");
  }

  @OnBothEngines
  void anExecutorThatRefusesEndsAnOldSuccess(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.executor(
        job -> {
          if (rig.ticks == 3) {
            throw new RejectedExecutionException("full");
          }
          job.run();
        });
    assertThat(rig.tick(startOffThread(rig, GUARDED), 7)).isEqualTo("FRFFFRR");
  }

  @OnBothEngines
  void anInvalidationDuringAnEvaluationDiscardsIt(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.executor(jobs::add);
    Instance robot = startOffThread(rig, GUARDED);
    rig.answer =
        (name, input) -> {
          if (rig.ticks == 1) {
            robot.mailbox().invalidate("Plain");
          }
          return true;
        };
    rig.tick(robot, 1);
    jobs.remove().run();
    assertThat(rig.tick(robot, 1)).isEqualTo("F");
    jobs.remove().run();
    assertThat(rig.tick(robot, 1)).isEqualTo("R");
  }

  @OnBothEngines
  void aJobThatIsUnderWayWhenTheTreeHaltsIsDiscarded(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot = rig.start(GUARDED);
    rig.tick(robot, 1);
    robot.halt();
    assertThat(rig.tick(robot, 1)).isEqualTo("F");
  }

  @OnBothEngines
  void aJobIsGivenUpAndLoggedOnlyPastItsMaximumAge(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.executor(jobs::add);
    Instance robot = startOffThread(rig, GUARDED);
    rig.tick(robot, 7);
    assertThat(warnings.all()).isEmpty();
    rig.tick(robot, 1);
    assertThat(warnings.all()).singleElement().asString().contains("tree.xml:4:3", "_max_age_ms");
  }

  @OnBothEngines
  void aJobThatHangsBlocksNoTickAndIsInterrupted(Engine engine) throws InterruptedException {
    Rig rig = new Rig(engine);
    List<Thread> threads = new ArrayList<>();
    CountDownLatch hanging = new CountDownLatch(1);
    rig.loader.executor(job -> threads.add(started(job)));
    Instance robot = startOffThread(rig, GUARDED);
    rig.tick(robot, 1);
    threads.get(0).join();
    rig.answer = (name, input) -> hang(hanging);
    assertThat(rig.tick(robot, 2)).isEqualTo("RR");
    hanging.await();
    assertThat(rig.tick(robot, 7)).isEqualTo("RRRRFFF");
    threads.get(1).join();
    rig.answer = (name, input) -> true;
    assertThat(rig.tick(robot, 1)).isEqualTo("F");
    threads.get(2).join();
    assertThat(rig.tick(robot, 1)).isEqualTo("R");
  }

  @Test
  @Tag("slow")
  void noThreadOutlivesItsTree() throws InterruptedException {
    Rig rig = new Rig(Engine.INTERPRETED);
    CountDownLatch hanging = new CountDownLatch(1);
    AtomicReference<Thread> worker = new AtomicReference<>();
    rig.answer =
        (name, input) -> {
          worker.set(Thread.currentThread());
          return hang(hanging);
        };
    try (Instance robot = startOffThread(rig, GUARDED)) {
      rig.tick(robot, 1);
      hanging.await();
    }
    Thread thread = Objects.requireNonNull(worker.get());
    assertThat(thread.isDaemon()).isTrue();
    thread.join();
    assertThat(thread.isAlive()).isFalse();
  }

  @OnBothEngines
  void anInvariantDoesNotKeepTheStaleAnswer(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> false;
    assertThat(
            rig.tick(
                rig.start("ReactiveSequence(Fixed[_async_ms='200' _if_stale='SUCCESS'], Work)"), 2))
        .isEqualTo("RF");
  }

  @OnBothEngines
  void anAggregateStillSaysWhichMemberDecided(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> name.equals("Other");
    Instance robot =
        rig.start("AnyOf[name='any' _async_ms='200' _if_stale='FAILURE'](Plain, Other)");
    assertThat(rig.tick(robot, 2)).isEqualTo("FS");
    assertThat(robot.decidingMember("any").map(PlanNode::name)).contains("Other");
  }

  private static Thread started(Runnable job) {
    Thread thread = new Thread(job);
    thread.start();
    return thread;
  }

  /** Succeeds once it is interrupted, which must count for nothing. */
  private static boolean hang(CountDownLatch hanging) {
    hanging.countDown();
    while (!Thread.interrupted()) {
      LockSupport.park();
    }
    return true;
  }
}
