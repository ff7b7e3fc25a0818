package org.tickwood.bench.parallel;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tickwood.Nodes;
import org.tickwood.check.Checker;
import org.tickwood.plan.Plan;
import org.tickwood.plan.Vocabulary;
import org.tickwood.source.Mode;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

/**
 * Times planning and checking on large trees, at three sizes to show the growth. The best of a few
 * warm runs counts. Reading the XML is left out.
 *
 * <p>Usage: {@code bench/run parallel.Analysis}
 */
public final class Analysis {
  private static final int RUNS = 5;
  private static final int LEVELS = 400;

  private static final String MODELS =
      """
      <TreeNodesModel>
        <Action ID="Work"><input_port name="in"/><output_port name="out"/></Action>
      </TreeNodesModel>
      """;

  private Analysis() {}

  public static void main(String[] arguments) {
    System.out.println("tree                                nodes  findings  plan ms  check ms");
    measure("many Parallels, no conflict", 100_000, size -> groups(size, Analysis::apart));
    measure("many Parallels, all in conflict", 100_000, size -> groups(size, Analysis::ring));
    measure("400 nested Parallels", 100_000, Analysis::nested);
    measure("one Parallel, no conflict", 10_000, size -> parallel(0, size, Analysis::apart));
    measure("one Parallel, a ring of conflicts", 10_000, size -> parallel(0, size, Analysis::ring));
    measure("one Parallel, one key", 10_000, size -> parallel(0, size, i -> work("k", "k")));
  }

  private static void measure(String title, int size, IntFunction<String> body) {
    Vocabulary vocabulary = new Nodes().vocabulary();
    for (int nodes : new int[] {size / 2, size, size * 2}) {
      Document document =
          XmlReader.read(
              "large.xml",
              "<root BTCPP_format='4'><BehaviorTree ID='Main'>%s</BehaviorTree>%s</root>"
                  .formatted(body.apply(nodes), MODELS));
      long planning = Long.MAX_VALUE;
      long checking = Long.MAX_VALUE;
      int planned = 0;
      int findings = 0;
      for (int run = 0; run < RUNS; run++) {
        long start = System.nanoTime();
        Plan plan = Plan.of(document, null, vocabulary, Map.of(), List.of());
        long between = System.nanoTime();
        findings = Checker.atLoad(plan, Mode.DEFAULT).size();
        checking = Math.min(checking, System.nanoTime() - between);
        planning = Math.min(planning, between - start);
        planned = plan.nodes().size();
      }
      System.out.printf(
          Locale.ROOT,
          "%-33s %7d %9d %8.0f %9.0f%n",
          title,
          planned,
          findings,
          planning / 1e6,
          checking / 1e6);
    }
  }

  private static String groups(int nodes, IntFunction<String> child) {
    return IntStream.range(0, nodes / 10)
        .mapToObj(group -> parallel(group * 9, 9, child))
        .collect(Collectors.joining("", "<Sequence>", "</Sequence>"));
  }

  private static String nested(int nodes) {
    return IntStream.range(0, LEVELS)
            .mapToObj(level -> "<Parallel>" + work("input", "outer" + level))
            .collect(Collectors.joining())
        + parallel(0, nodes - 2 * LEVELS, Analysis::apart)
        + "</Parallel>".repeat(LEVELS);
  }

  private static String parallel(int first, int children, IntFunction<String> child) {
    return IntStream.range(first, first + children)
        .mapToObj(child)
        .collect(Collectors.joining("", "<Parallel>", "</Parallel>"));
  }

  private static String apart(int child) {
    return work("input", "k" + child);
  }

  private static String ring(int child) {
    return work("k" + (child + 1), "k" + child);
  }

  private static String work(String in, String out) {
    return "<Work in='{%s}' out='{%s}'/>\n".formatted(in, out);
  }
}
