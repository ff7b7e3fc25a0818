package org.tickwood.cli.run;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.tickwood.Instance;
import org.tickwood.Overrun;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.model.Status;
import org.tickwood.testkit.scenario.Playback;

/**
 * A loaded tree, and what ticks it.
 *
 * @param run ticks until the end, or until {@code stop} is called from any thread
 */
record Drive(Program program, Instance instance, Runnable run, Runnable stop) {

  /**
   * On the real clock, until the tree finishes. Ticks that are counted must not be slept through.
   */
  static Drive of(
      Program program,
      Instance instance,
      Duration period,
      boolean countsTicks,
      Consumer<Overrun> onOverrun) {
    Runner runner = new Runner(instance, period).onOverrun(onOverrun);
    Runnable run = countsTicks ? () -> runner.runWhile(Status.RUNNING::equals) : runner::run;
    return new Drive(program, instance, run, runner::cancel);
  }

  /** The ticks that {@code test} would make, with a pause after each. */
  static Drive of(Playback playback, Duration pause) {
    CompletableFuture<Void> stopped = new CompletableFuture<>();
    Runnable run =
        () -> {
          try (playback) {
            while (!stopped.isDone()) {
              playback.tick();
              stopped.copy().completeOnTimeout(null, pause.toNanos(), TimeUnit.NANOSECONDS).join();
            }
          }
        };
    return new Drive(playback.program(), playback.instance(), run, () -> stopped.complete(null));
  }
}
