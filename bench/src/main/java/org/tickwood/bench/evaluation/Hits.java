package org.tickwood.bench.evaluation;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.xml.XmlReader;

/**
 * Times a tick of a ReactiveSequence whose conditions are all skipped, beside one whose conditions
 * each compare a number. The clock is the system's, and a tick that needs it reads it once.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 30, time = 20, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class Hits {
  /** How the conditions are asked. */
  public enum Technique {
    TRIVIAL(""),
    INVARIANT("_kind='invariant'"),
    PURE("_kind='pure'"),
    EVENT_CACHE("_cache_on='changed'"),
    TIME_CACHE("_cache_ms='600000'"),
    ASYNC("_async_ms='600000' _if_stale='SUCCESS'");

    private final String attributes;

    Technique(String attributes) {
      this.attributes = attributes;
    }
  }

  private static final int FEW = 1;
  private static final int MANY = 17;

  @Param public Technique technique;

  @Param({"" + FEW, "" + MANY})
  public int conditions;

  private Instance instance;

  @Setup
  public void load() {
    Nodes nodes =
        new Nodes()
            .condition(
                "IsPositive",
                ports -> {
                  DoubleInput value = ports.inputDouble("value");
                  return view -> value.get(view) > 0;
                })
            .longAction("Work", ports -> new Work());
    Loader loader = new Loader(nodes).engine(Engine.GENERATED).executor(Runnable::run);
    StringBuilder tree = new StringBuilder("<ReactiveSequence>");
    for (int i = 0; i < conditions; i++) {
      loader.entry("key" + i, 1.0);
      tree.append("<IsPositive value='{key")
          .append(i)
          .append("}' ")
          .append(technique.attributes)
          .append("/>");
    }
    instance =
        loader.load(XmlReader.read("hits.xml", tree + "<Work/></ReactiveSequence>")).newInstance();
  }

  @Benchmark
  public Status tick() {
    return instance.tick();
  }

  /** Prints each tick's time, and from their difference the cost of one more condition. */
  public static void main(String[] arguments) throws RunnerException {
    Map<String, RunResult> results = new HashMap<>();
    new Runner(
            new OptionsBuilder()
                .include(Hits.class.getName())
                .addProfiler(GCProfiler.class)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build())
        .run()
        .forEach(
            result ->
                results.put(
                    result.getParams().getParam("technique")
                        + result.getParams().getParam("conditions"),
                    result));
    System.out.printf(
        Locale.ROOT,
        "%-12s %14s %14s %15s %10s %13s%n",
        "",
        "ns, tick of " + FEW,
        "ns, tick of " + MANY,
        "ns a condition",
        "x trivial",
        "bytes a tick");
    double trivial = 0;
    for (Technique technique : Technique.values()) {
      RunResult few = Objects.requireNonNull(results.get(technique.name() + FEW));
      RunResult many = Objects.requireNonNull(results.get(technique.name() + MANY));
      double each = (nanos(many) - nanos(few)) / (MANY - FEW);
      trivial = technique == Technique.TRIVIAL ? each : trivial;
      System.out.printf(
          Locale.ROOT,
          "%-12s %14.1f %14.1f %15.2f %10.1f %13.1f%n",
          technique.name().toLowerCase(Locale.ROOT),
          nanos(few),
          nanos(many),
          each,
          each / trivial,
          Objects.requireNonNull(many.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
    }
  }

  /** The fastest of many short rounds, since other processes can only add time. */
  private static double nanos(RunResult result) {
    return result.getPrimaryResult().getStatistics().getMin();
  }

  private static final class Work implements LongAction {
    @Override
    public Status start(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return Status.RUNNING;
    }
  }
}
