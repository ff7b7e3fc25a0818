package org.tickwood.saving;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A random tree over the leaves of {@link World}, which can be edited as a user would. */
final class Sketch {
  private static final List<String> CONTROLS =
      List.of(
          "Sequence",
          "Sequence",
          "Fallback",
          "ReactiveSequence",
          "ReactiveFallback",
          "AsyncSequence",
          "SequenceWithMemory",
          "Parallel _isolation='ordered'",
          "Parallel _isolation='ordered' success_count='1' failure_count='-1'",
          "Parallel _isolation='snapshot' _merge='m:max'",
          "ParallelAll _isolation='snapshot' _merge='m:mean'",
          "PipelineSequence",
          "RoundRobin",
          "RandomSequence",
          "RandomFallback",
          "WeightedFallback");
  private static final List<String> PAIRS =
      List.of(
          "IfThenElse",
          "WhileDoElse",
          "TryCatch catch_on_halt='true'",
          "RecoveryNode number_of_retries='2'");
  private static final List<String> DECORATORS =
      List.of(
          "Inverter",
          "ForceSuccess",
          "KeepRunningUntilFailure",
          "Repeat num_cycles='3'",
          "RetryUntilSuccessful num_attempts='3'",
          "RunOnce",
          "LoopInt queue='1;2;3' value='{item#}'",
          "SkipUnlessUpdated entry='n'",
          "WaitValueUpdate entry='n'",
          "Delay delay_msec='150'",
          "Timeout msec='450'",
          "RateController hz='3'",
          "GoalUpdatedController goal='{n}'",
          "SingleTrigger",
          "Chance probability='0.7'",
          "Cooldown msec='250'",
          "Semaphore resource='door' permits='2'",
          "SubTree");
  private static final List<String> LEAVES =
      List.of(
          "Work id='#' in='{n}' out='{o#}'",
          "Work id='#' in='{x}' out='{o#}'",
          "Work id='#' in='{n}' out='{m}'",
          "Work id='#' in='{m}' out='{o#}'",
          "Work id='#' in='{x}' out='{m}'",
          "Work id='#' in='{x}' out='{m}'",
          "Do id='#'",
          "Ask id='#'",
          "HasMoved to='{x}' news='{n}'",
          "Sleep msec='220'",
          "RandomWait max_msec='400'",
          "Script code='s# := n + 0.5'",
          "SetBlackboard output_key='t#' value='{n}'");
  private static final List<String> HOOKS =
      List.of(
          "_skipIf='n == 0'",
          "_while='n != 2'",
          "_failureIf='n == 1'",
          "_post='p# := n'",
          "_onHalted='h# := n'");

  private static final class Element {
    String tag;
    boolean takesAnyNumber;
    List<Element> children = new ArrayList<>();

    Stream<Element> all() {
      return Stream.concat(Stream.of(this), children.stream().flatMap(Element::all));
    }
  }

  private final Random random;
  private Element root;
  private int numbered;

  Sketch(long seed) {
    random = new Random(seed);
    root = node(2 + random.nextInt(3));
  }

  /** Makes one edit, and returns what undoes it. */
  Runnable edit() {
    Element before = copy(root);
    Element at = pick(root.all().toList());
    int count = at.children.size();
    switch (random.nextInt(at.takesAnyNumber ? 8 : 3)) {
      case 0 -> become(at, node(random.nextInt(2)));
      case 1 -> become(at, guarded(copy(at)));
      case 2 -> become(at, count == 0 ? node(0) : pick(at.children));
      case 3 -> at.children.add(random.nextInt(count + 1), node(random.nextInt(2)));
      case 4 -> at.children.remove(random.nextInt(count));
      case 5 -> Collections.shuffle(at.children, random);
      case 6 -> at.children.add(random.nextInt(count), element("Safe id='#'", 0, 0));
      default -> at.tag = pick(CONTROLS);
    }
    return () -> root = before;
  }

  private Element guarded(Element work) {
    Element guard = element("ReactiveSequence", 0, 0);
    guard.takesAnyNumber = true;
    guard.children.addAll(List.of(element("Safe id='#'", 0, 0), work));
    return guard;
  }

  private static Element copy(Element original) {
    Element copy = new Element();
    become(copy, original);
    copy.children = new ArrayList<>(original.children.stream().map(Sketch::copy).toList());
    return copy;
  }

  private static void become(Element changed, Element other) {
    changed.tag = other.tag;
    changed.takesAnyNumber = other.takesAnyNumber;
    changed.children = other.children;
  }

  private Element node(int depth) {
    int sort = depth == 0 ? 11 : random.nextInt(12);
    Element node =
        switch (sort) {
          case 0, 1, 2, 3, 4 -> element(pick(CONTROLS), 2 + random.nextInt(2), depth);
          case 5 -> element(pick(PAIRS), 2, depth);
          case 6, 7, 8, 9 -> element(pick(DECORATORS), 1, depth);
          case 10 -> guarded(node(depth - 1));
          default -> element(pick(LEAVES), 0, 0);
        };
    node.takesAnyNumber |= sort < 5;
    if (sort != 10 && !node.tag.startsWith("Ask") && random.nextInt(9) == 0) {
      node.tag += " " + pick(HOOKS).replace("#", String.valueOf(numbered++));
    }
    return node;
  }

  private Element element(String tag, int children, int depth) {
    Element element = new Element();
    String number = String.valueOf(numbered++);
    element.tag =
        tag.replace("SubTree", "SubTree ID='Tree#' n='{n}' x='{x}' m='{m}'").replace("#", number);
    for (int i = 0; i < children; i++) {
      element.children.add(node(depth - 1));
    }
    return element;
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  String xml() {
    StringBuilder trees = new StringBuilder();
    String main = write(root, trees);
    return "<root BTCPP_format='4' main_tree_to_execute='Main'>\n%s%s</root>"
        .formatted(tree("Main", main), trees);
  }

  private static String tree(String id, String body) {
    return "<BehaviorTree ID='" + id + "'>\n" + body + "</BehaviorTree>\n";
  }

  private static String write(Element element, StringBuilder trees) {
    String inner = element.children.stream().map(it -> write(it, trees)).collect(joining());
    if (element.tag.startsWith("SubTree")) {
      trees.append(tree(element.tag.split("'", -1)[1], inner));
      return "<" + element.tag + "/>\n";
    }
    // A merge is refused unless two children write its key.
    boolean isMerged = element.children.stream().filter(Sketch::writesShared).count() > 1;
    String tag = isMerged ? element.tag : element.tag.replaceFirst(" _merge='.*?'", "");
    return "<" + tag + ">\n" + inner + "</" + tag.replaceAll(" .*", "") + ">\n";
  }

  private static boolean writesShared(Element element) {
    return element.all().anyMatch(it -> it.tag.contains("out='{m}'"));
  }
}
