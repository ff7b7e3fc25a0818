package org.tickwood.bench.tick;

import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The steady tick, for JMH. {@link Compare} supplies the parameters. */
@State(Scope.Thread)
public class TickBenchmark {
  private static final int BATCH = 100;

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

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public long tick() {
    workload.tick(BATCH);
    return Workload.checksum;
  }
}
