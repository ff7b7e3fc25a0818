package org.tickwood.cli.run;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.tickwood.Instance;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.model.Status;
import org.tickwood.testkit.scenario.Playback;

/**
 * A loaded tree, and what ticks it.
 *
 * @param run ticks until the end, or until {@code stop} is called from any thread. It is given
 *     where its messages go
 */
record Drive(Program program, Instance instance, Consumer<Consumer<String>> run, Runnable stop) {

  /**
   * On the real clock, until the tree finishes. Ticks that are counted must not be slept through.
   */
  static Drive of(Instance instance, Runner runner, boolean countsTicks) {
    Runnable run = countsTicks ? () -> runner.runWhile(Status.RUNNING::equals) : runner::run;
    return new Drive(instance.program(), instance, say -> run.run(), runner::cancel);
  }

  /** The same again and again, while the tree follows its file. */
  Drive following(Reloading file) {
    return new Drive(program, instance, say -> file.run(() -> run.accept(say), say), file::stop);
  }

  /** The ticks that {@code test} would make, with a pause after each. */
  static Drive of(Playback playback, Duration pause) {
    CompletableFuture<Void> stopped = new CompletableFuture<>();
    Consumer<Consumer<String>> run =
        say -> {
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
