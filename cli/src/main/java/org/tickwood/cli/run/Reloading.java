package org.tickwood.cli.run;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.cli.Failures;
import org.tickwood.cli.FileWatch;
import org.tickwood.event.TickException;

/**
 * Runs a tree, and moves it to each version of its file that loads. A tree that has ended starts
 * again at the next save.
 */
final class Reloading {
  private final FileWatch watch;
  private final Function<Consumer<String>, Program> load;
  private final Instance instance;
  private final Runner runner;

  /** The newest program that has loaded, until the instance has been moved to it. */
  private final AtomicReference<@Nullable Program> loaded = new AtomicReference<>();

  private final Semaphore news = new Semaphore(0);
  private volatile boolean isStopped;

  /** {@code load} is given where its warnings go. */
  Reloading(
      FileWatch watch, Function<Consumer<String>, Program> load, Instance instance, Runner runner) {
    this.watch = watch;
    this.load = load;
    this.instance = instance;
    this.runner = runner;
  }

  /**
   * Returns once it has been stopped.
   *
   * @param run ticks with the runner until the tree ends
   * @param say takes messages, on any thread
   */
  void run(Runnable run, Consumer<String> say) {
    // Loading takes long, and the old tree must be ticked meanwhile.
    Thread loader = new Thread(() -> loadEachSave(say), "tickwood-watch");
    loader.setDaemon(true);
    loader.start();
    try {
      while (!isStopped) {
        report(run, say);
        if (!isStopped) {
          say.accept("The tree has ended. Save its file to run it again, or press Ctrl-C.");
        }
        while (!isStopped && !move(say)) {
          news.acquireUninterruptibly();
        }
      }
    } finally {
      loader.interrupt();
    }
  }

  void stop() {
    isStopped = true;
    runner.cancel();
    news.release();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // If the run ends first, the move follows that.
  private void loadEachSave(Consumer<String> say) {
    try {
      while (true) {
        watch.awaitChange();
        try {
          loaded.set(load.apply(say));
          runner.betweenTicks(() -> move(say));
          news.release();
        } catch (RuntimeException refused) {
          refuse(refused, say);
        }
      }
    } catch (InterruptedException over) {
      Thread.currentThread().interrupt();
    }
  }

  /** False if there is no new program, or the instance cannot take it. */
  private boolean move(Consumer<String> say) {
    Program next = loaded.getAndSet(null);
    if (next == null || isStopped) {
      return false;
    }
    say.accept("Reloading the tree (" + next.plan().nodes().size() + " nodes).");
    try {
      instance.reload(next);
    } catch (RuntimeException failed) {
      if (!instance.program().equals(next)) {
        refuse(failed, say);
        return false;
      }
      say.accept(Failures.message(failed));
    }
    return true;
  }

  private static void refuse(RuntimeException cause, Consumer<String> say) {
    // That is how a program refuses an agent.
    say.accept(
        cause instanceof IllegalArgumentException
            ? String.valueOf(cause.getMessage())
            : Failures.message(cause));
    say.accept("The saved file does not load, so the earlier tree stays.");
  }

  /** An error is what the next edit is there to mend, so it does not end the command. */
  private static void report(Runnable step, Consumer<String> say) {
    try {
      step.run();
    } catch (TickException failed) {
      say.accept(Failures.message(failed));
    }
  }
}
