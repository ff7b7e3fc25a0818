package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.testkit.scenario.Workbench.calls;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.source.Mode;

/** Stops that take time, as scenarios script and show them. */
class SlowStubTest {
  private static final String SLOW = "'leaves': {'Walk': {'runs': [['RUNNING']], 'stops_in': 2}}";
  private static final String UNTIL_TIRED =
      "<Fallback><Timeout msec='50'><Walk/></Timeout><Delay delay_msec='900'><AlwaysSuccess/></Delay></Fallback>";

  private Workbench bench;

  @BeforeEach
  void open(@TempDir Path folder) {
    bench = new Workbench(folder);
  }

  @Test
  void aStopTakesItsTicksAfterTheOneThatShowsTheHalt() {
    assertThat(calls(bench.run(UNTIL_TIRED, "'ticks': 5, " + SLOW)))
        .containsExactly(
            List.of("Walk RUNNING"),
            List.of("Walk HALTED"),
            List.of("Walk STOPPING"),
            List.of("Walk STOPPED"),
            List.of());
  }

  @Test
  void inCompatModeAHaltEndsAtOnce() {
    Outcome outcome =
        new ScenarioRunner()
            .configure(loader -> loader.mode(Mode.COMPAT))
            .run(bench.scenario(UNTIL_TIRED, "'ticks': 3, " + SLOW));
    assertThat(calls(outcome))
        .containsExactly(List.of("Walk RUNNING"), List.of("Walk HALTED"), List.of());
  }

  @Test
  void aJavaLeafShowsItsStopToo() {
    class Walk implements LongAction {
      @Override
      public Status start(Tick tick) {
        return Status.RUNNING;
      }

      @Override
      public Status running(Tick tick) {
        return Status.RUNNING;
      }

      @Override
      public boolean isStopping(View view) {
        return view.nanoTime() < 300_000_000;
      }
    }
    Outcome outcome =
        new ScenarioRunner(new Nodes().longAction("Walk", ports -> new Walk()))
            .run(bench.scenario(UNTIL_TIRED, "'ticks': 4"));
    assertThat(calls(outcome))
        .containsExactly(
            List.of("Walk RUNNING"),
            List.of("Walk HALTED"),
            List.of("Walk STOPPING"),
            List.of("Walk STOPPED"));
  }

  @Test
  void aStopOfALeafThatNeverRunsIsPointedOut() {
    assertThat(bench.run("<Walk/>", "'ticks': 1, 'leaves': {'Walk': {'stops_in': 2}}").warnings())
        .singleElement()
        .asString()
        .contains("'stops_in' has no effect");
  }

  @Test
  void aNegativeTimeIsRefused() {
    assertThatThrownBy(
            () -> bench.scenario("<Walk/>", "'ticks': 1, 'leaves': {'Walk': {'stops_in': -1}}"))
        .hasMessageContaining("stops_in");
  }
}
