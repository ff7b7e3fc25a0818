package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Instance;
import org.tickwood.Program;
import org.tickwood.Saver;
import org.tickwood.Warnings;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;

/** One move after another, while something from before the first is still at work. */
class RepeatedReloadTest {
  @RegisterExtension final Warnings warnings = new Warnings();
  private final Stage stage = new Stage();

  private static byte[] save(Instance instance) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    new Saver().save(List.of(instance), file);
    return file.toByteArray();
  }

  private static void restore(Instance instance, byte[] file) throws IOException {
    new Saver().restore(List.of(instance), new ByteArrayInputStream(file));
  }

  @Test
  void aRestoredActionStillWaitsForAStopAfterReloads() throws IOException {
    String tree = "<Sequence><Count as='c'/>[old]%s</Sequence>";
    Instance instance = stage.start(tree.formatted(""));
    stage.expect(instance, "start c -> RUNNING");
    byte[] file = save(instance);
    stage.ending.add("c");
    stage.expect(instance, "run c, start old -> RUNNING");
    stage.stopping.add("old");
    restore(instance, file);
    instance.reload(stage.load(tree.formatted("[x]")));
    instance.reload(stage.load(tree.formatted("[y]")));
    stage.expect(instance, "halt old -> RUNNING");
    stage.stopping.clear();
    stage.expect(instance, "run c -> RUNNING");
    stage.ending.add("c");
    stage.expect(instance, "run c, start old -> RUNNING");
  }

  @Test
  void aStoppingActionSeesAKeyThatNoLaterTreeNames() throws IOException {
    Instance instance = stage.start("<Go as='{wheels}'/>");
    instance.set("wheels", "turning");
    stage.expect(instance, "start turning -> RUNNING");
    stage.stopping.add("turning");
    instance.reload(stage.load("[a]"));
    instance.reload(stage.load("[b]"));
    restore(instance, save(instance));
    stage.expect(instance, "halt turning -> RUNNING");
    instance.set("wheels", "still");
    stage.expect(instance, "start b -> RUNNING");
  }

  @Test
  void closingShowsAStoppingActionWhatTheHostWroteLast() {
    Instance instance = stage.start("<Go as='{wheels}'/>");
    instance.set("wheels", "turning");
    instance.tick();
    stage.stopping.add("turning");
    instance.reload(stage.load("[a]"));
    instance.set("wheels", "still");
    instance.close();
    assertThat(warnings.all()).isEmpty();
  }

  @Test
  void aStopThatNeverEndsCostsNoMoreAfterManyRestores() throws IOException {
    Instance instance = stage.start("<Go as='old' _stop_ms='200'/>");
    byte[] file = save(instance);
    stage.expect(instance, "start old -> RUNNING");
    stage.stopping.add("old");
    for (int i = 0; i < 50_000; i++) {
      restore(instance, file);
    }
    stage.expect(instance, "halt old -> RUNNING");
    stage.clock.advance(Duration.ofMillis(200));
    stage.expect(instance, "-> FAILURE");
  }

  /** At each reload one of two actions goes on, and the other has ended since the last. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void earlierStatesAreLetGo(boolean stopsSlowly) {
    Program program =
        stage.load(
            """
            <Parallel>
              <KeepRunningUntilFailure><ForceSuccess><Timeout msec='25'>
                <Go as='a' _claims='arm'/>
              </Timeout></ForceSuccess></KeepRunningUntilFailure>
              <Sequence><Sleep msec='15'/><KeepRunningUntilFailure><ForceSuccess>
                <Timeout msec='25'><Go as='b' _claims='base'/></Timeout>
              </ForceSuccess></KeepRunningUntilFailure></Sequence>
            </Parallel>""");
    Instance instance = program.newInstance(null, stage.clock);
    instance.set("map", new Object());
    WeakReference<Object> first = new WeakReference<>(instance.get("map"));
    for (int i = 0; i < 40; i++) {
      instance.tick();
      instance.tick();
      stage.clock.advance(Duration.ofMillis(15));
      stage.stopping.addAll(stopsSlowly ? List.of("a", "b") : List.of());
      instance.fireTimers();
      instance.reload(program);
      stage.stopping.clear();
      instance.set("map", new Object());
    }
    System.gc();
    assertThat(first.get()).isNull();
    assertThat(instance.tick()).isEqualTo(Status.RUNNING);
  }

  @Test
  void anActionThatGoesOnAllocatesNothing() {
    stage.nodes.longAction(
        "Step",
        ports -> {
          IntInput from = ports.inputInt("from", 1000);
          IntOutput to = ports.outputInt("to");
          DoubleOutput half = ports.outputDouble("half");
          return new LongAction() {
            @Override
            public Status start(Tick tick) {
              return running(tick);
            }

            @Override
            public Status running(Tick tick) {
              to.set(tick, from.get(tick) + 1);
              half.set(tick, from.get(tick) / 2.0);
              return Status.RUNNING;
            }

            @Override
            public void halted(Tick tick) {}
          };
        });
    String tree = "<Sequence><Step from='{n}' to='{n}' half='{half}'/>%s</Sequence>";
    Instance instance = stage.start(tree.formatted(""));
    instance.set("n", 1000);
    instance.tick();
    instance.reload(stage.load(tree.formatted("[a]")));
    instance.tick();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 100; i++) {
        instance.tick();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
    assertThat(instance.get("n")).isEqualTo(1502);
  }
}
