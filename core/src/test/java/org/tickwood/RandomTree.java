package org.tickwood;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.tickwood.source.Mode;

/**
 * Writes a random tree over every control and decorator, and the leaves of {@link ChaoticAgent}.
 */
final class RandomTree {
  private static final List<String> CONTROLS =
      List.of(
          "Sequence",
          "Fallback",
          "ReactiveSequence",
          "ReactiveFallback",
          "AsyncFallback",
          "SequenceWithMemory",
          "Parallel",
          "Parallel success_count='1' failure_count='-1'",
          "ParallelAll",
          "PipelineSequence",
          "NonblockingSequence",
          "RoundRobin",
          "RoundRobin wrap_around='true'",
          "PersistentSequence current_child_idx='{at#}'");
  private static final List<String> PAIRS =
      List.of(
          "IfThenElse",
          "WhileDoElse",
          "TryCatch",
          "TryCatch catch_on_halt='true'",
          "RecoveryNode number_of_retries='2'");
  private static final List<String> TRIPLES =
      List.of("IfThenElse", "WhileDoElse", "Switch2 variable='{n}' case_1='0' case_2='1'");
  private static final List<String> DECORATORS =
      List.of(
          "Inverter",
          "ForceSuccess",
          "ForceFailure",
          "KeepRunningUntilFailure",
          "Repeat num_cycles='2'",
          "RetryUntilSuccessful num_attempts='3'",
          "RunOnce",
          "Precondition if='n != 1' else='RUNNING'",
          "LoopInt queue='1;2' value='{item}'",
          "SkipUnlessUpdated entry='n'",
          "WaitValueUpdate entry='n'",
          "Delay delay_msec='150'",
          "Timeout msec='250'",
          "RateController hz='4'",
          "SingleTrigger");
  private static final List<String> HOOKS =
      List.of(
          "_skipIf='n == 0'",
          "_while='n != 2'",
          "_failureIf='n == 1'",
          "_successIf='n == 3'",
          "_post='posts += 1'",
          "_onHalted='halts += 1'",
          "_onFailure='n = n == 3 ? 0 : n + 1'");

  private final Random random;
  private final Map<String, Object> entries = new HashMap<>(Map.of("n", 0, "posts", 0, "halts", 0));
  private int numbered;

  RandomTree(long seed) {
    random = new Random(seed);
  }

  /** In compat mode, since these trees share keys freely. */
  Program load(Nodes nodes, Engine engine) {
    String xml = node(2 + random.nextInt(4));
    Loader loader = new Loader(nodes).quiet().mode(Mode.COMPAT).engine(engine);
    entries.forEach(loader::entry);
    return loader.load(Rig.xml(xml));
  }

  private String node(int depth) {
    int sort = depth == 0 ? 9 : random.nextInt(10);
    return switch (sort) {
      // Now and then a node is too wide for one generated method.
      case 0, 1, 2, 3 ->
          random.nextInt(30) == 0
              ? element(pick(CONTROLS), 60 + random.nextInt(600), 1)
              : element(pick(CONTROLS), 1 + random.nextInt(4), depth);
      case 4 -> element(pick(PAIRS), 2, depth);
      case 5 -> element(pick(TRIPLES), 3, depth);
      case 6, 7, 8 -> element(pick(DECORATORS), 1, depth);
      default ->
          element(
              pick(
                  List.of(
                      "Long id='#'",
                      "Long id='#'",
                      "Instant id='#'",
                      "Ask id='#'",
                      "Sleep msec='120'",
                      "AlwaysSuccess")),
              0,
              0);
    };
  }

  private String element(String tag, int children, int depth) {
    String number = String.valueOf(numbered++);
    if (tag.contains("{at#}")) {
      entries.put("at" + number, 0);
    }
    StringBuilder xml = new StringBuilder("<").append(tag.replace("#", number));
    if (random.nextInt(5) == 0) {
      xml.append(' ').append(pick(HOOKS));
    }
    xml.append(">\n");
    for (int i = 0; i < children; i++) {
      xml.append(node(depth - 1));
    }
    return xml.append("</").append(tag.replaceAll(" .*", "")).append(">\n").toString();
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
