package org.tickwood.bench.wide;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Mailbox;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.xml.XmlReader;

/**
 * Prints the time and garbage of each feature, each in a JVM of its own: {@code Features [NAME]}.
 */
public final class Features {
  private static final long ROUND_NANOS = 200_000_000;
  private static final int USUAL = 20;
  private static final Nodes NODES = SampleNodes.nodes();
  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** What spawning makes, kept so that the JIT cannot drop the work. */
  static @Nullable Object sink;

  private static final String MIXED =
      "<Fallback><Above value='{x}' threshold='#'/><Sequence><Script code='k# := x + #'/><Work"
          + " ticks='2'/></Sequence></Fallback>";

  /** For a size, the step to time. */
  private static final Map<String, IntFunction<Runnable>> ALL = new LinkedHashMap<>();

  static {
    ALL.put("load", size -> loading(sequence(MIXED, size)));
    ALL.put("spawn", size -> spawning(load(sequence(MIXED, size))));
    ALL.put("number ports", size -> ticking(sequence("<Above value='{x}' threshold='-#'/>", size)));
    ALL.put("string ports", size -> ticking(sequence("<IsNamed text='{name}' other='n#'/>", size)));
    ALL.put(
        "object ports",
        size -> ticking(sequence("<Nearer a='{pose}' b='#' nearer='{p#}'/>", size)));
    ALL.put(
        "subtrees",
        size -> ticking(withSubtree(sequence("<SubTree ID='Sub' v='{x}' limit='-#.5'/>", size))));
    ALL.put(
        "scripts",
        size -> ticking(sequence("<Script code='k# := x > # ? x * 2.0 : x - 1'/>", size)));
    ALL.put("running Parallel", size -> ticking(wrap("Parallel", "<Work ticks='1#'/>", size)));
    ALL.put(
        "Nav2 controls",
        size ->
            ticking(
                wrap(
                        "PipelineSequence",
                        "<RateController hz='1#'><RecoveryNode><Work"
                            + " ticks='2'/><AlwaysSuccess/></RecoveryNode></RateController>",
                        size)
                    .replace("</Pipe", "<Work ticks='5000'/></Pipe")));
    ALL.put(
        "timers",
        size ->
            ticking(
                wrap("ParallelAll", "<Repeat num_cycles='-1'><Sleep msec='1#'/></Repeat>", size)));
    ALL.put("blocking actions", size -> finishing(sequence("<Block/>", size)));
    ALL.put("mailbox", Features::posting);
  }

  private Features() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length == 2) {
      measure(arguments[0], Integer.parseInt(arguments[1]));
      return;
    }
    for (String feature : arguments.length == 1 ? List.of(arguments[0]) : ALL.keySet()) {
      for (int size : List.of(USUAL, 10 * USUAL)) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        if (new ProcessBuilder(
                    java,
                    "-cp",
                    System.getProperty("java.class.path"),
                    Features.class.getName(),
                    feature,
                    String.valueOf(size))
                .inheritIO()
                .start()
                .waitFor()
            != 0) {
          System.exit(1);
        }
      }
    }
  }

  /** The median of the last five rounds. */
  private static void measure(String feature, int size) {
    Runnable step =
        Objects.requireNonNull(ALL.get(feature), "there is no such feature").apply(size);
    double[] nanos = new double[size > USUAL ? 40 : 15];
    double bytes = 0;
    for (int round = 0; round < nanos.length; round++) {
      long allocated = THREADS.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      long steps = 0;
      for (long batch = 1; System.nanoTime() - start < ROUND_NANOS; batch = 1 + steps / 50) {
        for (long i = 0; i < batch; i++) {
          step.run();
        }
        steps += batch;
      }
      nanos[round] = (double) (System.nanoTime() - start) / (double) steps;
      bytes = (double) (THREADS.getCurrentThreadAllocatedBytes() - allocated) / (double) steps;
    }
    Arrays.sort(nanos, nanos.length - 5, nanos.length);
    double median = nanos[nanos.length - 3];
    System.out.printf(
        "%-18s size %3d: %,12.0f ns, %,9.1f ns for each, %,10.0f bytes%n",
        feature, size, median, median / size, bytes);
  }

  private static String sequence(String item, int size) {
    return wrap("Sequence", item, size);
  }

  private static String wrap(String control, String item, int size) {
    return IntStream.range(0, size)
        .mapToObj(i -> item.replace("#", String.valueOf(i)))
        .collect(Collectors.joining("\n", "<" + control + ">", "</" + control + ">"));
  }

  private static String withSubtree(String main) {
    return "<root main_tree_to_execute='Main'><BehaviorTree ID='Main'>"
        + main
        + "</BehaviorTree><BehaviorTree ID='Sub'><Above value='{v}'"
        + " threshold='{limit}'/></BehaviorTree></root>";
  }

  private static Program load(String xml) {
    return new Loader(NODES)
        .entry("x", 7.0)
        .entry("name", "rover")
        .entry("pose", new SampleNodes.Pose(9, 9))
        .load(XmlReader.read("tree.xml", xml));
  }

  private static Runnable loading(String xml) {
    return () -> load(xml).newInstance().tick();
  }

  private static Runnable spawning(Program program) {
    return () -> sink = program.newInstance();
  }

  /** A millisecond passes with each tick. */
  private static Runnable ticking(String xml) {
    long[] now = {0};
    Instance instance = load(xml).newInstance(null, () -> now[0]);
    return () -> {
      now[0] += 1_000_000;
      instance.tick();
    };
  }

  private static Runnable finishing(String xml) {
    return new Runner(load(xml).newInstance(), Duration.ofSeconds(1))::run;
  }

  /** Posts to each key of a tree, and ticks it. */
  private static Runnable posting(int size) {
    Instance instance = load(sequence("<Above value='{k#}' threshold='0'/>", size)).newInstance();
    List<String> keys = IntStream.range(0, size).mapToObj(i -> "k" + i).toList();
    Mailbox mailbox = instance.mailbox();
    return () -> {
      for (int i = 0; i < size; i++) {
        mailbox.setDouble(keys.get(i), i + 0.5);
      }
      instance.tick();
    };
  }
}
