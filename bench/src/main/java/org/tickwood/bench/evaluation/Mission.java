package org.tickwood.bench.evaluation;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.tickwood.Clock;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.examples.evaluation.Warehouse;
import org.tickwood.model.Status;
import org.tickwood.xml.XmlReader;

/**
 * Times the ticks of the warehouse mission with each technique on its collision check. Time is
 * simulated at 100 ms a tick, and the route changes once in 1,000 ticks.
 */
public final class Mission {
  private static final int TICKS = 5_000;
  private static final int WARM_UP_TICKS = 200;
  private static final int TICKS_A_ROUTE = 1_000;
  private static final long PERIOD_NANOS = 100_000_000;

  private static final List<String> TECHNIQUES =
      List.of(
          "",
          "_cache_ms=\"500\"",
          "_async_ms=\"500\" _if_stale=\"FAILURE\"",
          "_cache_on=\"map_changed\"",
          "_kind=\"pure\"");

  /** Unlike a virtual clock, it leaves async conditions on their own threads. */
  private static final class Simulated implements Clock {
    private volatile long now;

    @Override
    public long nanoTime() {
      return now;
    }

    @Override
    public synchronized void park(long nanos) {
      now += nanos;
    }
  }

  private record Times(long total, long slowest) {}

  private Mission() {}

  public static void main(String[] arguments) throws IOException {
    System.out.printf(
        Locale.ROOT, "%-38s %12s %13s %8s%n", "technique", "us a tick", "slowest, us", "saving");
    long plain = 0;
    for (String technique : TECHNIQUES) {
      drive(technique, WARM_UP_TICKS);
      Times times = drive(technique, TICKS);
      plain = technique.isEmpty() ? times.total() : plain;
      System.out.printf(
          Locale.ROOT,
          "%-38s %12.2f %13.0f %7.1fx%n",
          technique.isEmpty() ? "none" : technique,
          times.total() / 1e3 / TICKS,
          times.slowest() / 1e3,
          (double) plain / times.total());
    }
  }

  private static Times drive(String technique, int ticks) throws IOException {
    String text = Warehouse.mission().replace("_kind=\"pure\"", technique);
    Queue<CompletableFuture<Void>> jobs = new ArrayDeque<>();
    ExecutorService worker = Executors.newSingleThreadExecutor();
    Loader loader =
        Warehouse.loader().executor(job -> jobs.add(CompletableFuture.runAsync(job, worker)));
    Clock clock = new Simulated();
    long total = 0;
    long slowest = 0;
    try (Instance robot =
        loader.load(XmlReader.read("mission.xml", text)).newInstance(null, clock)) {
      for (int tick = 1; tick <= ticks; tick++) {
        long start = System.nanoTime();
        Status status = robot.tick();
        long took = System.nanoTime() - start;
        total += took;
        slowest = Math.max(slowest, took);
        // An async condition has no answer yet in the first tick of a route.
        if (tick % TICKS_A_ROUTE != 1 && status != Status.RUNNING) {
          throw new IllegalStateException("tick " + tick + " gave " + status);
        }
        // A real period leaves a job time to finish.
        while (!jobs.isEmpty()) {
          jobs.remove().join();
        }
        clock.park(PERIOD_NANOS);
        if (tick % TICKS_A_ROUTE == 0) {
          robot.set("route", Warehouse.replanned(tick / TICKS_A_ROUTE));
        }
      }
    } finally {
      worker.shutdown();
    }
    return new Times(total, slowest);
  }
}
