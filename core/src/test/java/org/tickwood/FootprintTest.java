package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.Rig.play;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.View;

class FootprintTest {
  /** The JVM allocates in some rounds, while it compiles. What a tick allocates shows in all. */
  private static final int ROUNDS = 5;

  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

  static final class Leaves {
    @AsCondition
    static boolean above(double value, @Port(byDefault = "0") int threshold) {
      return value > threshold;
    }

    @AsAction(output = "text")
    static String pick(boolean first, String a, String b) {
      return first ? a : b;
    }

    @AsAction(output = "sum")
    static double add(double value) {
      return value + 1000.5;
    }
  }

  /** Most of these ticks come before the JIT, so escape analysis cannot be what passes the test. */
  @OnBothEngines
  void aSteadyTickAllocatesNothing(Engine engine) {
    VirtualClock clock = new VirtualClock();
    Program program =
        new Loader(new Nodes().scan(Leaves.class))
            .engine(engine)
            .entry("level", 1.0)
            .entry("n", 1000)
            .entry("note", "")
            .entry("stop", false)
            .load(
                Rig.xml(
                    """
                    <ReactiveSequence>
                      <Above value="{level}"/>
                      <Script code="n += 1; odd := (n & 1) == 1; mean := 0 < n < 1e9 ? n / 2 : 0"/>
                      <Pick first="{odd}" a="left" b="right" text="{side}"/>
                      <SetBlackboard output_key="copy" value="{level}"/>
                      <Switch2 variable="{side}" case_1="left" case_2="right">
                        <Add value="{level}" sum="{sum}" _skipIf="side == 'up'"/>
                        <ForceSuccess><WasEntryUpdated entry="sum"/></ForceSuccess>
                        <AlwaysFailure/>
                      </Switch2>
                      <Parallel>
                        <Timeout msec="3"><Sleep msec="9"/></Timeout>
                        <LoopInt queue="1000;2000" value="{item}"><Sleep msec="1"/></LoopInt>
                      </Parallel>
                    </ReactiveSequence>
                    """));
    Instance instance = program.newInstance(null, clock);
    Entry level = program.entry("level");
    Mailbox mailbox = instance.mailbox();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1000; i++) {
        instance.set(level, i % 50 * 1.5);
        mailbox.set("note", "steady");
        mailbox.signal("stop", i % 2 == 0);
        instance.tick();
        clock.park(1_000_000);
      }
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).as("bytes in 1,000 ticks").isLessThan(1000);
  }

  @OnBothEngines
  void norDoesOneThatHandsOver(Engine engine) {
    int[] asked = {0};
    Nodes nodes =
        new Nodes()
            .longAction(
                "Coast",
                ports ->
                    new Idle() {
                      @Override
                      public boolean isStopping(View view) {
                        return ++asked[0] % 3 != 0;
                      }
                    });
    String tree =
        """
      <ReactiveFallback>
        <ReactiveSequence><ScriptCondition code="alarm"/><Coast _claims="wheels"/></ReactiveSequence>
        <Coast _claims="arm;wheels"/>
      </ReactiveFallback>
      """;
    Program program = new Loader(nodes).engine(engine).entry("alarm", false).load(Rig.xml(tree));
    Instance instance = program.newInstance(null, new VirtualClock());
    Entry alarm = program.entry("alarm");
    long least = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1000; i++) {
        instance.set(alarm, i % 10 < 5);
        instance.tick();
      }
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(asked[0]).isGreaterThan(1000);
    assertThat(least).as("bytes in 1,000 ticks").isLessThan(1000);
  }

  static final class LongLeaves {
    @AsAction
    static final class Count {
      private double sum;

      void start() {
        sum = 0;
      }

      Status running(double step) {
        sum += step;
        return sum < 5000 ? Status.RUNNING : Status.SUCCESS;
      }
    }

    @AsAction(habits = Habit.LONG)
    static Status hold(double level) {
      return level > 0 ? Status.RUNNING : Status.SUCCESS;
    }

    @AsAction
    static CompletableFuture<Void> await() {
      return new CompletableFuture<>();
    }
  }

  @OnBothEngines
  void norDoesOneOfAnnotatedLongActions(Engine engine) {
    String tree =
        """
        <Parallel>
          <KeepRunningUntilFailure><Count step="{level}"/></KeepRunningUntilFailure>
          <Hold level="{level}"/>
          <Await/>
        </Parallel>
        """;
    Instance instance =
        new Loader(new Nodes().scan(LongLeaves.class))
            .engine(engine)
            .entry("level", 1000.5)
            .load(Rig.xml(tree))
            .newInstance();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1000; i++) {
        instance.tick();
      }
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(instance.tick()).isEqualTo(Status.RUNNING);
    assertThat(least).as("bytes in 1,000 ticks").isLessThan(1000);
  }

  @OnBothEngines
  void norDoesOneUnderARunner(Engine engine) {
    String tree =
        """
        <Sequence>
          <Add value="{level}" sum="{level}"/>
          <AlwaysFailure _skipIf="true"/>
          <Timeout msec="3"><Sleep msec="9"/></Timeout>
        </Sequence>
        """;
    Instance instance =
        new Loader(new Nodes().scan(Leaves.class))
            .engine(engine)
            .entry("level", 1.0)
            .load(Rig.xml(tree))
            .newInstance(null, new VirtualClock());
    long[] ticks = {0};
    long[] allocated = new long[ROUNDS + 1];
    new Runner(instance, Duration.ofMillis(1))
        .runWhile(
            status -> {
              if (++ticks[0] % 1000 == 0) {
                allocated[(int) ticks[0] / 1000] = THREADS.getCurrentThreadAllocatedBytes();
              }
              return ticks[0] < ROUNDS * 1000;
            });
    assertThat(
            IntStream.range(1, ROUNDS).mapToLong(round -> allocated[round + 1] - allocated[round]))
        .as("bytes in 1,000 ticks")
        .anyMatch(bytes -> bytes < 1000);
  }

  @Test
  @Timeout(60)
  void theDefaultEngineTurnsToGeneratedCodeWithoutMissingAStep() throws InterruptedException {
    Program program =
        new Loader(new Nodes())
            .entry("n", 0)
            .load(Rig.xml("<Repeat num_cycles='-1'><Script code='n += 1'/></Repeat>"));
    Instance instance = program.newInstance();
    assertThat(program.isGenerated()).isFalse();
    int ticks = 0;
    for (boolean last = false; !last; Thread.sleep(1)) {
      last = program.isGenerated();
      for (int i = 0; i < 100; i++, ticks++) {
        instance.tick();
      }
    }
    assertThat(instance.get("n")).isEqualTo(ticks);
  }

  @Test
  @Timeout(60)
  void aDroppedProgramTakesItsGeneratedClassWithIt() throws InterruptedException {
    WeakReference<Class<?>> generated = generateAndDrop();
    for (int i = 0; i < 1000 && generated.get() != null; i++) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(generated.get()).isNull();
  }

  private static WeakReference<Class<?>> generateAndDrop() {
    Instance instance =
        new Rig(Engine.GENERATED).start("<Inverter>" + play("a", "S") + "</Inverter>");
    instance.tick();
    Class<?> generated = instance.program().machine().entry().getClass();
    assertThat(generated.isHidden()).isTrue();
    return new WeakReference<>(generated);
  }

  @Test
  void aTreeThatCanNeverSleepGetsNothingForIt() {
    Rig rig = new Rig(Engine.INTERPRETED);
    String children = "<AlwaysSuccess/><Sleep msec='9'/>";
    Program awake = rig.start("<ReactiveSequence>" + children + "</ReactiveSequence>").program();
    Program sleepy = rig.start("<Sequence>" + children + "</Sequence>").program();
    assertThat(awake.machine().canSleep()).isFalse();
    assertThat(sleepy.machine().canSleep()).isTrue();
    assertThat(awake.newInstance().context().node(2)).isInstanceOf(ActionNode.class);
    assertThat(sleepy.newInstance().context().node(2)).isInstanceOf(WrappedNode.class);
  }
}
