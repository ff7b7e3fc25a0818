package org.tickwood.bench.tick;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Times every tick of a large tree in a new JVM: {@code WarmUp ENGINE TREE [SECONDS]}. It prints
 * the mean and the slowest tick of each half second, and when the mean came within twice the best.
 */
public final class WarmUp {
  private static final long WINDOW_NANOS = 500_000_000;

  private WarmUp() {}

  public static void main(String[] arguments) throws IOException {
    Workload workload = Workload.of(arguments[0], Path.of(arguments[1]), 1).orElseThrow();
    int windows = 2 * (arguments.length > 2 ? Integer.parseInt(arguments[2]) : 15);
    double[] means = new double[windows];
    long[] slowest = new long[windows];
    for (int window = 0; window < windows; window++) {
      long start = System.nanoTime();
      long now = start;
      long ticks = 0;
      for (; now - start < WINDOW_NANOS; ticks++) {
        long before = now;
        workload.tick();
        now = System.nanoTime();
        slowest[window] = Math.max(slowest[window], now - before);
      }
      means[window] = (double) (now - start) / (double) ticks;
    }
    double steady = Arrays.stream(means).min().orElseThrow();
    int settled = 0;
    for (int window = 0; window < windows; window++) {
      System.out.printf(
          "%4.1f s: mean %,9.0f ns, slowest %,6d us%n",
          (window + 1) / 2.0, means[window], slowest[window] / 1000);
      settled = means[window] > 2 * steady ? window + 1 : settled;
    }
    System.out.printf("within twice %,.0f ns from %.1f s on%n", steady, settled / 2.0);
  }
}
