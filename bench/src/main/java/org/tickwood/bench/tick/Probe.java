package org.tickwood.bench.tick;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What JMH does not measure, in a JVM of its own: {@code Probe ENGINE TREE AGENTS}. */
public final class Probe {
  private static final long FIRST_NANOS = 200_000_000;
  private static final long LOADING_NANOS = 4_000_000_000L;
  private static final int MOST_LOADS = 2_000;
  private static final long SPAWNING_NANOS = 500_000_000;
  private static final int MOST_SPAWNS = 20_000;

  private Probe() {}

  public static void main(String[] arguments) throws IOException {
    String engine = arguments[0];
    Path tree = Path.of(arguments[1]);
    int agents = Integer.parseInt(arguments[2]);
    Map<String, Object> figures = new LinkedHashMap<>();
    Optional<Workload> cold = Workload.of(engine, tree, agents);
    if (cold.isPresent()) {
      double first = firstNanosPerTick(cold.get());
      figures.put("bytes_per_agent", bytesPerAgent(cold.get()));
      figures.put("load_ms", loadMillis(engine, tree));
      figures.put("first_200ms_ns_per_tick", Math.round(first * 10) / 10.0);
      Workload.checksum = 0;
      Workload.of(engine, tree, agents).orElseThrow().tick(Workload.CHECKED_TICKS);
      figures.put("checksum", Workload.checksum);
    }
    System.out.println(new ObjectMapper().writeValueAsString(figures));
  }

  private static double firstNanosPerTick(Workload workload) {
    long start = System.nanoTime();
    long ticks = 0;
    for (int batch = 1;
        System.nanoTime() - start < FIRST_NANOS;
        batch = (int) Math.min(1 + ticks / 100, 1_000)) {
      workload.tick(batch);
      ticks += batch;
    }
    return (double) (System.nanoTime() - start) / (double) ticks;
  }

  private static long bytesPerAgent(Workload workload) {
    List<Object> agents = new ArrayList<>(MOST_SPAWNS);
    long before = usedHeap();
    for (long start = System.nanoTime();
        agents.size() < MOST_SPAWNS && System.nanoTime() - start < SPAWNING_NANOS; ) {
      agents.add(workload.spawn());
    }
    try {
      return (usedHeap() - before) / agents.size();
    } finally {
      Reference.reachabilityFence(agents);
      Reference.reachabilityFence(workload);
    }
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** The median of the later half of many loads, from the file to the end of the first tick. */
  private static double loadMillis(String engine, Path tree) throws IOException {
    List<Long> times = new ArrayList<>();
    for (long began = System.nanoTime();
        times.size() < MOST_LOADS && System.nanoTime() - began < LOADING_NANOS; ) {
      long start = System.nanoTime();
      Workload.of(engine, tree, 1).orElseThrow().tick();
      times.add(System.nanoTime() - start);
    }
    List<Long> warm = times.stream().skip(times.size() / 2).sorted().toList();
    return Math.round(warm.get(warm.size() / 2) / 1e4) / 100.0;
  }
}
