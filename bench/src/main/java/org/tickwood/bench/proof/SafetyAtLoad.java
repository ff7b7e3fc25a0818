package org.tickwood.bench.proof;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.xml.XmlReader;

/**
 * Times loading trees of 9,000 nodes whose 100 conditions are safety conditions, against the same
 * trees with plain ones. The two take turns, and the median counts. Exits 1 past twice the time.
 *
 * <p>Usage: {@code bench/run proof.SafetyAtLoad}
 */
public final class SafetyAtLoad {
  private static final int CONDITIONS = 100;
  private static final int RUNS = 31;

  private static final class Work implements LongAction {
    @Override
    public Status start(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return Status.SUCCESS;
    }
  }

  private SafetyAtLoad() {}

  public static void main(String[] arguments) {
    String steps = "<Sequence>" + "<Fallback><Ask/><Work/></Fallback>".repeat(29) + "</Sequence>";
    String guarded = "<ReactiveSequence><Safe of='%d'/>" + steps + "</ReactiveSequence>";
    String brake =
        "<Sequence><Inverter><Safe of='%d'/></Inverter><ForceSuccess><Work/></ForceSuccess></Sequence>";
    String all = "<Sequence>" + steps.repeat(CONDITIONS) + "</Sequence>";

    System.out.println("tree                             nodes  plain ms  safety ms  ratio");
    boolean isMet =
        measure(
            "each guards its own part", "<Sequence>" + each(guarded::formatted) + "</Sequence>");
    isMet &=
        measure(
            "those parts in a Parallel", "<Parallel>" + each(guarded::formatted) + "</Parallel>");
    isMet &=
        measure(
            "all guard everything",
            "<ReactiveSequence>"
                + each("<Safe of='%d'/>"::formatted)
                + all
                + "</ReactiveSequence>");
    isMet &=
        measure(
            "nested, one in the other",
            each(("<ReactiveSequence><Safe of='%d'/><Sequence>" + steps)::formatted)
                + "</Sequence></ReactiveSequence>".repeat(CONDITIONS));
    isMet &=
        measure(
            "each with a brake",
            "<Sequence>"
                + each(("<ReactiveFallback>" + brake + steps + "</ReactiveFallback>")::formatted)
                + "</Sequence>");
    System.exit(isMet ? 0 : 1);
  }

  private static String each(IntFunction<String> part) {
    return IntStream.range(0, CONDITIONS).mapToObj(part).collect(Collectors.joining());
  }

  private static boolean measure(String title, String tree) {
    String xml =
        "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + tree + "</BehaviorTree></root>";
    Loader[] loaders = {loader(Kind.UNSPECIFIED), loader(Kind.SAFETY)};
    long[][] nanos = new long[2][RUNS];
    int nodes = 0;
    for (int run = 0; run < RUNS; run++) {
      for (int which = 0; which < 2; which++) {
        long start = System.nanoTime();
        nodes = loaders[which].load(XmlReader.read("large.xml", xml)).plan().nodes().size();
        nanos[which][run] = System.nanoTime() - start;
      }
    }
    double plain = medianMillis(nanos[0]);
    double safety = medianMillis(nanos[1]);
    System.out.printf(
        Locale.ROOT, "%-30s %7d %9.0f %10.0f %6.2f%n", title, nodes, plain, safety, safety / plain);
    return safety <= 2 * plain;
  }

  private static double medianMillis(long[] nanos) {
    return Arrays.stream(nanos).sorted().toArray()[nanos.length / 2] / 1e6;
  }

  private static Loader loader(Kind kind) {
    Nodes nodes =
        new Nodes()
            .longAction("Work", ports -> new Work())
            .condition("Ask", ports -> view -> true)
            .condition(
                "Safe",
                kind,
                ports -> {
                  ports.habits(Habit.SAFE_ON_SUCCESS);
                  ports.inputInt("of");
                  return view -> true;
                });
    return new Loader(nodes).quiet();
  }
}
