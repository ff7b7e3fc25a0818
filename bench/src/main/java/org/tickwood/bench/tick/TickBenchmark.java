package org.tickwood.bench.tick;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The steady tick, for JMH. {@link Compare} supplies the parameters. */
@State(Scope.Thread)
public class TickBenchmark {
  private static final int BATCH = 100;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @Param("tickwood")
  public String engine = "";

  @Param("tree.xml")
  public String tree = "";

  @Param("1")
  public int agents;

  @SuppressWarnings("NullAway.Init") // JMH calls load() first.
  private Workload workload;

  @Setup
  public void load() throws IOException {
    workload = Workload.of(engine, Path.of(tree), agents).orElseThrow();
  }

  /** JMH's own profiler also counts what JMH allocates, which shows on a slow tick. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Garbage {
    private static final int TICKS = 500;

    public double bytesPerTick;

    @TearDown(Level.Iteration)
    public void count(TickBenchmark benchmark) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      benchmark.workload.tick(TICKS);
      bytesPerTick = (THREADS.getCurrentThreadAllocatedBytes() - before) / (double) TICKS;
    }
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public long tick(Garbage garbage) {
    workload.tick(BATCH);
    return Workload.checksum;
  }
}
