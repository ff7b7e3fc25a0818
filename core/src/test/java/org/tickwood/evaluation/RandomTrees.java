package org.tickwood.evaluation;

import java.util.Random;
import java.util.function.Supplier;

/** Writes random sketches. Every leaf has a name of its own. */
final class RandomTrees {
  private static final String[] CONTROLS = {
    "Sequence",
    "Sequence",
    "ReactiveSequence",
    "ReactiveSequence",
    "Fallback",
    "ReactiveFallback",
    "SequenceWithMemory",
    "AsyncSequence",
    "IfThenElse",
    "WhileDoElse",
    "PipelineSequence",
    "Parallel[_isolation='ordered']",
    "ParallelAll[_isolation='ordered']",
    "TryCatch"
  };

  private static final String[] DECORATORS = {
    "Inverter",
    "Inverter",
    "ForceSuccess",
    "ForceFailure",
    "KeepRunningUntilFailure",
    "RunOnce",
    "Repeat[num_cycles='2']",
    "RetryUntilSuccessful[num_attempts='2']",
    "Timeout[msec='350']",
    "Delay[delay_msec='150']",
    "Precondition[if='x != 1' else='FAILURE']",
    "Precondition[if='y != 1' else='SUCCESS']"
  };

  private static final String[] HOOKS = {
    "_skipIf='x == 1'", "_successIf='y == 1'", "_failureIf='x == 2'", "_while='y != 2'"
  };

  private final Random random;
  private int leaves;

  RandomTrees(Random random) {
    this.random = random;
  }

  /** A main tree and a subtree, with pure, invariant and script conditions. */
  String withKinds() {
    return node(4, true) + " # " + node(2, false);
  }

  private String node(int depth, boolean maySubTree) {
    Supplier<String> child = () -> node(depth - 1, maySubTree);
    return switch (depth == 0 ? 9 + random.nextInt(3) : random.nextInt(depth > 2 ? 9 : 12)) {
      case 0, 1, 2 ->
          hooked("ReactiveSequence")
              + "("
              + leaf("Fixed", "")
              + ", "
              + several(this::condition)
              + ", "
              + child.get()
              + ")";
      case 3, 4, 5 -> hooked(pick(CONTROLS)) + "(" + child.get() + ", " + several(child) + ")";
      case 6 -> pick(DECORATORS) + "(" + child.get() + ")";
      case 7 ->
          "Parallel[_isolation='snapshot'](ReactiveSequence("
              + several(this::condition)
              + ", "
              + leaf("Work", "")
              + "), "
              + child.get()
              + ")";
      case 8 -> maySubTree ? "SubTree[ID='Sub' _autoremap='true']" : child.get();
      case 9 -> condition();
      default ->
          random.nextInt(4) == 0
              ? "Script[code='" + pick("x = 2 - x", "y = x", "y = 2 - y") + "']"
              : leaf("Work", "");
    };
  }

  private String condition() {
    return switch (random.nextInt(8)) {
      case 0, 1 -> leaf("Pure", pick(" of='{x}'", " of='{y}'"));
      case 2 -> leaf("Fixed", pick("", " of='{x}'"));
      case 3 -> script() + ", " + script();
      case 4 ->
          pick("AllOf", "AnyOf")
              + "("
              + leaf("Fixed", "")
              + ", "
              + leaf(pick("Loaded", "Other"), "")
              + ")";
      case 5 ->
          "AllOf[_kind='pure']("
              + leaf("Pure", " of='{x}'")
              + ", "
              + leaf("Pure", " of='{y}'")
              + ")";
      case 6 -> "Sequence(" + leaf("Fixed", "") + ", " + leaf("Other", "") + ")";
      default -> leaf("Other", "");
    };
  }

  private String script() {
    return "ScriptCondition[code='"
        + pick("x != 2", "y &lt; 2 || x == 0", "x + y != 3", "!(y == 1)")
        + "']";
  }

  /** One safety condition, somewhere near one action called {@code Work}. */
  String withSafety() {
    String guard = surround(hooked("Safe"), random.nextInt(4));
    if (random.nextInt(4) == 0) {
      guard = pick("Sequence", "Fallback") + "(" + guard + ", Brake)";
    }
    String work = pick("Work", "Sequence(Log, Work)", pick(DECORATORS) + "(Work)");
    String parent =
        random.nextBoolean() ? pick("ReactiveSequence", "ReactiveFallback") : pick(CONTROLS);
    String earlier = parent.endsWith("Else") ? "" : pick("", "", leaf("Other", "") + ", ");
    String tree = hooked(parent) + "(" + earlier + guard + ", " + work + ")";
    return surround(tree, random.nextInt(3));
  }

  private String surround(String core, int depth) {
    if (depth == 0) {
      return core;
    }
    String inner = surround(core, depth - 1);
    if (random.nextBoolean()) {
      return pick(DECORATORS) + "(" + inner + ")";
    }
    String other =
        pick(
            leaf("Other", ""),
            leaf("Other", ""),
            "Log",
            "AlwaysFailure",
            "Delay[delay_msec='150'](Log)",
            "RateController[hz='2'](" + leaf("Other", "") + ")");
    return hooked(pick(CONTROLS)) + "(" + pick(inner + ", " + other, other + ", " + inner) + ")";
  }

  private String hooked(String tag) {
    return tag.contains("[") || random.nextInt(8) > 0 ? tag : tag + "[" + pick(HOOKS) + "]";
  }

  private String several(Supplier<String> part) {
    return random.nextBoolean() ? part.get() : part.get() + ", " + part.get();
  }

  private String leaf(String id, String ports) {
    return id + "[name='" + id + leaves++ + "'" + ports + "]";
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
