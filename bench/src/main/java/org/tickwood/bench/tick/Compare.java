package org.tickwood.bench.tick;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints a JSON line for each tree and engine, and fails if their checksums differ. */
public final class Compare {
  private static final String JVM_ENGINES = "tickwood,tickwood-interpreted,gdx-ai";

  /** gdx-ai goes on to the next child from within the last one's call. */
  private static final String DEEP_STACK = "-Xss256m";

  /** A larger tree takes longer to get hot and to compile: a second for each this much XML. */
  private static final int BYTES_PER_WARM_UP_SECOND = 200_000;

  private static final ObjectMapper JSON = new ObjectMapper();

  private Compare() {}

  public static void main(String[] arguments)
      throws IOException, InterruptedException, RunnerException {
    List<String> trees = new ArrayList<>(List.of(arguments));
    int agents = Integer.parseInt(takeOption(trees, "--agents", "1"));
    String[] engines = takeOption(trees, "--engines", JVM_ENGINES).split(",", -1);
    if (trees.isEmpty()
        || agents < 1
        || !trees.stream().allMatch(tree -> Files.isReadable(Path.of(tree)))) {
      System.err.println(
          "usage: bench/compare [--agents N] [--engines A,B] TREE..., with trees that can be read");
      System.exit(2);
    }
    for (String tree : trees) {
      Set<Long> checksums = new HashSet<>();
      for (String engine : engines) {
        print(onJvm(engine, tree, agents), checksums);
      }
      print(onBtcpp(tree, agents), checksums);
      if (checksums.size() != 1) {
        System.err.println(tree + ": the engines did different work: checksums " + checksums);
        System.exit(1);
      }
    }
  }

  private static String takeOption(List<String> arguments, String name, String byDefault) {
    int at = arguments.indexOf(name);
    if (at < 0 || at == arguments.size() - 1) {
      return byDefault;
    }
    arguments.remove(at);
    return arguments.remove(at);
  }

  private static void print(@Nullable ObjectNode row, Set<Long> checksums) {
    if (row != null) {
      System.out.println(row);
      checksums.add(row.get("checksum").asLong());
    }
  }

  private static @Nullable ObjectNode onJvm(String engine, String tree, int agents)
      throws IOException, InterruptedException, RunnerException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ObjectNode probed =
        outputOf(
            java,
            DEEP_STACK,
            "-cp",
            System.getProperty("java.class.path"),
            Probe.class.getName(),
            engine,
            tree,
            String.valueOf(agents));
    if (probed.isEmpty()) {
      return null;
    }
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(TickBenchmark.class.getName())
                    .param("engine", engine)
                    .param("tree", tree)
                    .param("agents", String.valueOf(agents))
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.NANOSECONDS)
                    .forks(1)
                    .jvmArgs(DEEP_STACK)
                    .warmupIterations(
                        3 + (int) (Files.size(Path.of(tree)) / BYTES_PER_WARM_UP_SECOND))
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(5)
                    .measurementTime(TimeValue.milliseconds(400))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    ObjectNode row =
        JSON.createObjectNode().put("engine", engine).put("tree", tree).put("agents", agents);
    row.put("ns_per_tick", tenths(result.getPrimaryResult().getStatistics().getPercentile(50)));
    row.put(
        "bytes_per_tick",
        tenths(
            Objects.requireNonNull(result.getSecondaryResults().get("bytesPerTick"))
                .getStatistics()
                .getMax()));
    return row.setAll(probed);
  }

  /** The driver does not count allocations, and its library fails on a bare file name. */
  public static @Nullable ObjectNode onBtcpp(String tree, int agents)
      throws IOException, InterruptedException {
    String driver = System.getenv("BTCPP_DRIVER");
    return driver == null || driver.isEmpty()
        ? null
        : outputOf(driver, Path.of(tree).toAbsolutePath().toString(), String.valueOf(agents))
            .put("tree", tree)
            .putNull("bytes_per_tick");
  }

  public static ObjectNode outputOf(String... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    byte[] output = process.getInputStream().readAllBytes();
    if (process.waitFor() != 0) {
      throw new IOException(command[0] + " ended with " + process.exitValue());
    }
    return (ObjectNode) JSON.readTree(output);
  }

  private static double tenths(double value) {
    return Math.round(value * 10) / 10.0;
  }
}
