package org.tickwood.bench.crowd;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.tickwood.Clock;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.bench.tick.Leaves;

/**
 * A tick under a runner against a direct one: {@code UnderRunner TREE...}, for trees of the tick
 * benchmark. The runner's clock skips its pauses, and writes a sensor in each. It is timed with a
 * clock that costs nothing to read, and with one that also reads the system's.
 */
public final class UnderRunner implements Clock {
  private static final int SENSORS = 32;
  private static final int ROUNDS = 15;
  private static final long ROUND_NANOS = 40_000_000;
  private static final Duration PERIOD = Duration.ofSeconds(1);

  /** Times are those of the thread's work, so that other processes count for less. */
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final Instance instance;
  private final Entry[] sensors;
  private final boolean readsSystemClock;
  private Runner runner;
  private long skipped;
  private int random = 1;
  private int ticksLeft;

  private UnderRunner(Program program, boolean readsSystemClock) {
    this.readsSystemClock = readsSystemClock;
    sensors =
        IntStream.range(0, SENSORS).mapToObj(i -> program.entry("s" + i)).toArray(Entry[]::new);
    instance = program.newInstance(null, this);
    runner = new Runner(instance, PERIOD);
  }

  @Override
  public long nanoTime() {
    return readsSystemClock ? skipped + System.nanoTime() : skipped;
  }

  @Override
  public void park(long nanos) {
    skipped += nanos;
    write();
    if (--ticksLeft == 0) {
      runner.cancel();
    }
  }

  private void write() {
    random = random * 1664525 + 1013904223;
    instance.set(sensors[random >>> 27], (double) (((random >>> 8) & 0xFFFF) % 100));
  }

  private double nanosOfATick(int ticks, boolean isDirect) {
    long start = THREADS.getCurrentThreadCpuTime();
    if (isDirect) {
      tickDirectly(ticks);
    } else {
      ticksLeft = ticks;
      runner = new Runner(instance, PERIOD);
      runner.runUntilCancelled();
    }
    return (double) (THREADS.getCurrentThreadCpuTime() - start) / ticks;
  }

  private void tickDirectly(int ticks) {
    for (int i = 0; i < ticks; i++) {
      write();
      instance.tick();
    }
  }

  public static void main(String[] trees) throws IOException {
    System.out.println("tree: ns direct, under a runner, and with the system's clock");
    for (String tree : trees) {
      Loader loader = new Loader(Leaves.methods()).quiet();
      IntStream.range(0, SENSORS).forEach(i -> loader.entry("s" + i, 50.0));
      Program program = loader.load(Path.of(tree));
      UnderRunner[] ways = {
        new UnderRunner(program, false),
        new UnderRunner(program, false),
        new UnderRunner(program, true)
      };
      int ticks = 1_000;
      for (int round = 0; round < 2 * ROUNDS || !program.isGenerated(); round++) {
        ticks = (int) (ROUND_NANOS / ways[0].nanosOfATick(ticks, true));
      }
      double[][] nanos = new double[ways.length][ROUNDS];
      for (int round = 0; round < ROUNDS; round++) {
        for (int way = 0; way < ways.length; way++) {
          nanos[way][round] = ways[way].nanosOfATick(ticks, way == 0);
        }
      }
      Arrays.stream(nanos).forEach(Arrays::sort);
      double direct = nanos[0][ROUNDS / 2];
      double free = nanos[1][ROUNDS / 2];
      double real = nanos[2][ROUNDS / 2];
      System.out.printf(
          "%s: %.0f, %.0f (%.2fx), %.0f (%.2fx)%n",
          Path.of(tree).getFileName(), direct, free, free / direct, real, real / direct);
    }
  }
}
