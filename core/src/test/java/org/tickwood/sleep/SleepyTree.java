package org.tickwood.sleep;

import java.util.List;
import java.util.Random;

/** Writes a random tree over the leaves of {@link World}, most of which let an instance sleep. */
final class SleepyTree {
  private static final List<String> CONTROLS =
      List.of(
          "Sequence",
          "Fallback",
          "ReactiveSequence",
          "ReactiveSequence",
          "ReactiveFallback",
          "ReactiveFallback",
          "AsyncSequence",
          "SequenceWithMemory",
          "Parallel _isolation='ordered'",
          "Parallel _isolation='snapshot'",
          "ParallelAll _isolation='ordered'",
          "PipelineSequence",
          "NonblockingSequence",
          "RoundRobin",
          "PersistentSequence current_child_idx='{count}'",
          "IfThenElse",
          "WhileDoElse",
          "TryCatch catch_on_halt='true'",
          "RecoveryNode");
  private static final List<String> DECORATORS =
      List.of(
          "Inverter",
          "ForceSuccess",
          "KeepRunningUntilFailure",
          "Repeat num_cycles='3'",
          "RetryUntilSuccessful num_attempts='3'",
          "RunOnce",
          "Precondition if='% != 1' else='RUNNING'",
          "LoopInt queue='1;0;2' value='{%}'",
          "LoopInt queue='{queue}' if_empty='RUNNING'",
          "SkipUnlessUpdated entry='%'",
          "WaitValueUpdate entry='%'",
          "Delay delay_msec='150'",
          "Timeout msec='250'",
          "RateController hz='4'",
          "SpeedController min_rate='2' max_rate='10' goal='{%}'",
          "GoalUpdatedController goal='{%}'",
          "SingleTrigger",
          "Dawdle",
          "EveryThird",
          "Debounce",
          "Renew",
          "ByClock",
          "ByOutside");
  private static final List<String> LEAVES =
      List.of(
          "Wait id='w#'",
          "Wait id='w#' coasts='120'",
          "Wait id='w#' coasts='400' _stop_ms='200'",
          "Wait id='w#' ms='230'",
          "Wait id='w#' ms='0'",
          "Wait id='w#' from='{%}' to='{%}'",
          "Wait id='w#' from='{%}' to='{%}'",
          "Block from='{%}' to='{%}'",
          "Sleep msec='180'",
          "Is_pure value='{%}'",
          "Is_pure value='{%}'",
          "Is_pure value='{%}'",
          "Is_invariant value='{%}'",
          "Plain value='{%}' _cache_ms='140'",
          "Plain _cache_on='event'",
          "Plain value='{%}' _async_ms='200' _max_age_ms='330' _if_stale='FAILURE'",
          "Plain",
          "Is_live",
          "Is_safety _unproven='it is a random tree'",
          "WasEntryUpdated entry='%'",
          "Act",
          "Busy",
          "Script code='% = 2 - %'");
  private static final List<String> HOOKS =
      List.of(
          "_skipIf='% == 0'",
          "_while='% != 2'",
          "_failureIf='% == 2'",
          "_successIf='% == 0'",
          "_post='% = 2 - %'",
          "_onHalted='% = 0'",
          "_onFailure='% = 1'");
  static final List<String> KEYS = List.of("a", "b", "n");

  private final Random random;
  private int numbered;

  private SleepyTree(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  static String of(long seed) {
    SleepyTree tree = new SleepyTree(seed);
    return tree.node(1 + tree.random.nextInt(3));
  }

  private String node(int depth) {
    int sort = depth == 0 ? 9 : random.nextInt(10);
    String tag = pick(sort < 5 ? CONTROLS : sort < 8 ? DECORATORS : LEAVES);
    int children = sort >= 8 ? 0 : sort >= 5 ? 1 : tag.matches("Rec.*") ? 2 : 2 + random.nextInt(2);
    StringBuilder xml = new StringBuilder("<");
    for (char letter : (random.nextInt(6) == 0 ? tag + " " + pick(HOOKS) : tag).toCharArray()) {
      xml.append(letter == '%' ? pick(KEYS) : letter == '#' ? (Object) numbered++ : letter);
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
