package org.tickwood.bench.tick;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Times single ticks, each with one reading of the clock: {@code Latency ENGINE TREE}. */
public final class Latency {
  private static final long WARM_UP_NANOS = 5_000_000_000L;
  private static final int SAMPLES = 200_000;

  private Latency() {}

  public static void main(String[] arguments) throws IOException {
    Workload workload = Workload.of(arguments[0], Path.of(arguments[1]), 1).orElseThrow();
    long[] nanos = new long[SAMPLES];
    for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
      sample(workload, nanos);
    }
    sample(workload, nanos);
    Arrays.sort(nanos);
    System.out.printf(
        "%s %s: median %d ns, 99th percentile %d, 99.9th %d%n",
        arguments[0],
        arguments[1],
        nanos[SAMPLES / 2],
        nanos[SAMPLES / 100 * 99],
        nanos[SAMPLES / 1000 * 999]);
  }

  private static void sample(Workload workload, long[] nanos) {
    long before = System.nanoTime();
    for (int i = 0; i < nanos.length; i++) {
      workload.tick();
      long after = System.nanoTime();
      nanos[i] = after - before;
      before = after;
    }
  }
}
