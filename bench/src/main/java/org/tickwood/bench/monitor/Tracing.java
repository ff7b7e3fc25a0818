package org.tickwood.bench.monitor;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.tickwood.Engine;
import org.tickwood.bench.tick.Compare;
import org.tickwood.bench.tick.TickwoodAgents;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Recording;

/**
 * Times the tick benchmark's work before, while and after a trace is written to a file, beside
 * BehaviorTree.CPP with no logger. The recording is lossless, so a slow writer counts against it.
 */
@SuppressWarnings("try")
public final class Tracing {
  private static final int ROUNDS = 5;
  private static final long ROUND_NANOS = 200_000_000;

  private Tracing() {}

  public static void main(String[] trees) throws IOException, InterruptedException {
    if (trees.length == 0) {
      System.err.println("usage: bench/run monitor.Tracing TREE...");
      System.exit(2);
    }
    if (trees.length == 1) {
      System.out.println(measure(Path.of(trees[0])));
      return;
    }
    // A JVM for each tree, so that none is compiled with another's profile.
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    for (String tree : trees) {
      String classPath = System.getProperty("java.class.path");
      System.out.println(Compare.outputOf(java, "-cp", classPath, Tracing.class.getName(), tree));
    }
  }

  private static ObjectNode measure(Path tree) throws IOException, InterruptedException {
    TickwoodAgents agents = new TickwoodAgents(tree, 1, Engine.AUTO);
    int warmUp = 10 + (int) (Files.size(tree) / 30_000);
    Path file = Files.createTempFile("tickwood", ".twtrace");
    ObjectNode row = new ObjectMapper().createObjectNode().put("tree", tree.toString());
    try {
      row.put("ns_before", median(warmUp, () -> round(agents)));
      // Observed code is several times larger, and takes as much longer to compile.
      double traced = median(Math.min(3 * warmUp, 60), () -> tracedRound(agents, file));
      row.put("ns_traced", traced).put("ns_after", median(ROUNDS, () -> round(agents)));
      row.put("trace_bytes_per_tick", bytesPerTick(agents, file));
      ObjectNode peer = Compare.onBtcpp(tree.toString(), 1);
      if (peer != null) {
        double theirs = peer.path("ns_per_tick").asDouble();
        row.put("btcpp_ns", theirs).put("times_btcpp", Math.round(theirs / traced * 10) / 10.0);
      }
    } finally {
      Files.delete(file);
    }
    return row;
  }

  private interface Round {
    double nanosPerTick() throws IOException;
  }

  private static double median(int warmUp, Round round) throws IOException {
    double[] times = new double[ROUNDS];
    for (int i = -warmUp; i < ROUNDS; i++) {
      times[Math.max(i, 0)] = round.nanosPerTick();
    }
    Arrays.sort(times);
    return Math.round(times[ROUNDS / 2] * 10) / 10.0;
  }

  private static double tracedRound(TickwoodAgents agents, Path file) throws IOException {
    try (Recording recording = Monitor.record(agents.instance(0), file).lossless()) {
      return round(agents);
    }
  }

  private static double round(TickwoodAgents agents) {
    long start = System.nanoTime();
    long ticks = 0;
    for (; System.nanoTime() - start < ROUND_NANOS; ticks += 100) {
      agents.tick(100);
    }
    return (double) (System.nanoTime() - start) / (double) ticks;
  }

  private static long bytesPerTick(TickwoodAgents agents, Path file) throws IOException {
    Monitor.record(agents.instance(0), file).close();
    long empty = Files.size(file);
    try (Recording recording = Monitor.record(agents.instance(0), file).lossless()) {
      agents.tick(1000);
    }
    return (Files.size(file) - empty) / 1000;
  }
}
