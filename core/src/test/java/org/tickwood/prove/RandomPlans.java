package org.tickwood.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small random trees over every sort of node, and random assertions about them. */
final class RandomPlans {
  static final String MODELS =
      """
      <TreeNodesModel>
        <Condition ID="Cond"/>
        <Condition ID="Safe" _kind="safety" _habits="safe_on_success"/>
        <Condition ID="Clear" _kind="safety" _habits="safe_on_success"><input_port name="of"/></Condition>
        <Action ID="Go"><input_port name="to"/></Action>
        <Action ID="Plan" _habits="long"><output_port name="to"/></Action>
        <Action ID="Act"/>
        <Action ID="Long" _habits="long"/>
        <Action ID="Quick" _habits="instant"/>
        <Action ID="Put" _habits="instant"><output_port name="to"/></Action>
      </TreeNodesModel>
      """;

  private static final String[] CONTROLS = {
    "Sequence",
    "Fallback",
    "ReactiveSequence",
    "ReactiveFallback",
    "ReactiveSequence",
    "ReactiveFallback",
    "SequenceWithMemory",
    "AsyncSequence",
    "AsyncFallback",
    "IfThenElse",
    "WhileDoElse",
    "TryCatch",
    "TryCatch catch_on_halt='true'",
    "Parallel _isolation='ordered'",
    "Parallel success_count='1' _isolation='ordered'",
    "Parallel _isolation='snapshot'",
    "Parallel success_count='1' failure_count='2' _isolation='ordered'",
    "ParallelAll _isolation='ordered'",
    "PipelineSequence",
    "NonblockingSequence",
    "RoundRobin wrap_around='true'",
    "RoundRobin",
    "RecoveryNode number_of_retries='2'",
    "Switch2 variable='{h}' case_1='0' case_2='1'",
    "Switch2 variable='{k}' case_1='0' case_2='2'",
    "PersistentSequence current_child_idx='{at}'"
  };
  private static final String[] DECORATORS = {
    "Inverter",
    "ForceSuccess",
    "ForceFailure",
    "KeepRunningUntilFailure",
    "Repeat num_cycles='3'",
    "RetryUntilSuccessful num_attempts='2'",
    "RunOnce",
    "RunOnce then_skip='false'",
    "Timeout msec='150'",
    "Timeout msec='100'",
    "Delay delay_msec='200'",
    "RateController hz='5'",
    "SingleTrigger",
    "Precondition if='k == 1' else='FAILURE'",
    "Precondition if='h == 0' else='RUNNING'",
    "SkipUnlessUpdated entry='k'",
    "WaitValueUpdate entry='k'",
    "LoopInt queue='1;2' value='{k}'",
    "SubTree"
  };
  private static final String[] BUILT_IN_LEAVES = {
    "AlwaysSuccess",
    "AlwaysFailure",
    "Sleep msec='150'",
    "Script code='k := 1'",
    "Script code='k += 1'",
    "Script code='k := h == 0 ? 2 : 0'",
    "ScriptCondition code='k &lt; 2'",
    "ScriptCondition code='h == 1'",
    "SetBlackboard value='{at}' output_key='k'",
    "WasEntryUpdated entry='k'"
  };
  private static final String[] GAME_CONTROLS = {
    "RandomFallback",
    "RandomSequence",
    "WeightedFallback weight_1='3'",
    "WeightedFallback weight_2='0'",
    "WeightedFallback weight_1='{k}'",
    "WeightedFallback weight_1='{u}'",
    "UtilityFallback score_1='1' score_2='2'",
    "UtilityFallback score_1='{k}' score_2='1.5' hysteresis='1'",
    "UtilityFallback score_1='2' score_2='{u}' hysteresis='1'"
  };
  private static final String[] GAME_DECORATORS = {
    "Chance probability='0.5'",
    "Chance probability='1'",
    "Cooldown msec='200'",
    "Cooldown msec='150' after_failure='true'",
    "Semaphore resource='door'",
    "Semaphore resource='door' permits='2'"
  };
  private static final String[] GAME_LEAVES = {
    "RandomWait max_msec='200'", "RandomWait min_msec='100' max_msec='250'"
  };
  private static final String[] HOOKS = {
    "_skipIf='h == 0'",
    "_while='k != 1'",
    "_successIf='k == 2'",
    "_failureIf='h == 1'",
    "_onSuccess='k := 2'",
    "_onHalted='k := 1'",
    "_post='k := 0'"
  };
  private static final String[] EVENTS = {
    "ticked", "started", "succeeded", "failed", "halted", "running"
  };

  final List<String> names = new ArrayList<>();
  private final List<String> subtrees = new ArrayList<>();
  private final Random random;
  private final boolean hasGameNodes;
  private int leavesLeft;

  /** The numbers of the leaves that are the safety condition and its work; -1 for none. */
  private int guardAt = -1;

  private int workAt = -1;
  private int leaves;
  final String xml;

  /** The key {@code k} is the tree's own, and {@code h} the host's. */
  RandomPlans(long seed, boolean hasGuard) {
    this(seed, hasGuard, false);
  }

  /** The key {@code u} is a weight or score that the host gives. */
  RandomPlans(long seed, boolean hasGuard, boolean hasGameNodes) {
    this.hasGameNodes = hasGameNodes;
    random = new Random(seed);
    leavesLeft = 2 + random.nextInt(4);
    if (hasGuard) {
      guardAt = random.nextInt(2);
      workAt = guardAt + 1;
    }
    String body =
        control(
            3,
            hasGuard && random.nextBoolean()
                ? "ReactiveSequence"
                : pickOr(CONTROLS, GAME_CONTROLS));
    xml =
        "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'><Sequence>"
            + "<RunOnce><Script code='k := 0; at := 0'/></RunOnce>%s</Sequence></BehaviorTree>%s%s</root>"
                .formatted(body, String.join("", subtrees), MODELS);
  }

  private String node(int depth) {
    int kind = depth == 0 || leavesLeft <= 0 ? 0 : random.nextInt(10);
    if (kind < 4) {
      return leaf();
    } else if (kind >= 7) {
      return control(depth, pickOr(CONTROLS, GAME_CONTROLS));
    }
    String tag = pickOr(DECORATORS, GAME_DECORATORS);
    if (!tag.equals("SubTree")) {
      return element(tag, node(depth - 1));
    }
    String body = node(depth - 1);
    subtrees.add("<BehaviorTree ID='Sub%d'>%s</BehaviorTree>".formatted(subtrees.size(), body));
    return element("SubTree _autoremap='true' ID='Sub" + (subtrees.size() - 1) + "'", "");
  }

  private String control(int depth, String tag) {
    int count =
        tag.startsWith("Switch")
            ? 3
            : tag.matches("(Recovery|Utility).*") || random.nextInt(3) > 0 ? 2 : 3;
    return element(
        tag,
        IntStream.range(0, count).mapToObj(i -> node(depth - 1)).collect(Collectors.joining()));
  }

  private String leaf() {
    leavesLeft--;
    int number = leaves++;
    if (number == guardAt || number == workAt) {
      return number == guardAt
          ? "<Safe name='safe' _guards='work'/>"
          : "<" + pick("Act", "Long", "Quick") + " name='work'/>";
    }
    return element(
        random.nextInt(4) == 0
            ? pickOr(BUILT_IN_LEAVES, GAME_LEAVES)
            : pick(
                "Cond",
                "Cond",
                "Act",
                "Act",
                "Long",
                "Long",
                "Quick",
                "Put to='{k}'",
                "Cond _cache_ms='200'",
                "Cond _kind='invariant'"),
        "");
  }

  private String element(String tag, String children) {
    String name = "n" + names.size();
    names.add(name);
    String hook = random.nextInt(10) == 0 ? " " + pick(HOOKS) : "";
    return "<%s name='%s'%s>%s</%s>".formatted(tag, name, hook, children, tag.split(" ", 2)[0]);
  }

  /** Literals joined by {@code &&}. */
  String conjunction() {
    return IntStream.rangeClosed(0, random.nextInt(2))
        .mapToObj(i -> literal())
        .collect(Collectors.joining(" && "));
  }

  private String literal() {
    if (random.nextInt(8) == 0) {
      return "k == " + random.nextInt(3);
    }
    String node = random.nextInt(8) == 0 ? "root" : names.get(random.nextInt(names.size()));
    return (random.nextInt(4) == 0 ? "!" : "") + pick(EVENTS) + "(" + node + ")";
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  private String pickOr(String[] usual, String[] ofGames) {
    return pick(hasGameNodes && random.nextBoolean() ? ofGames : usual);
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }
}
