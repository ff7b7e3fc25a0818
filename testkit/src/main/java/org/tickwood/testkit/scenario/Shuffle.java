package org.tickwood.testkit.scenario;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tickwood.plan.PlanNode;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/**
 * Looks for a witness that the order of a Parallel's children matters, by running a scenario again
 * with them in other orders. It takes one Parallel at a time, and leaves those that are ordered on
 * purpose or never ticked. The orders are the same in every run.
 *
 * <p>A tree with a conflict loads only in compat mode, so that is the mode in which to see what the
 * conflict does.
 */
public final class Shuffle {
  /** Every order of up to four children. */
  private static final int MOST_ORDERS = 24;

  private final ScenarioRunner runner;
  private final Scenario scenario;

  private Shuffle(ScenarioRunner runner, Scenario scenario) {
    this.runner = runner;
    this.scenario = scenario;
  }

  /** Two orders that differ, with the first tick and key at which they do, in several lines. */
  public static Optional<String> witness(ScenarioRunner runner, Scenario scenario) {
    return new Shuffle(runner, scenario).search();
  }

  /**
   * Checks that no order changes what a scenario does.
   *
   * @throws AssertionError with the witness, and also if the scenario does not load
   */
  public static void assertOrderDoesNotMatter(ScenarioRunner runner, Scenario scenario) {
    witness(runner, scenario)
        .ifPresent(
            witness -> {
              throw new AssertionError(scenario + ": " + witness);
            });
  }

  private Optional<String> search() {
    OrderedRun written = new OrderedRun(runner.copy(), scenario);
    if (written.outcome().error() == Outcome.Stage.LOAD) {
      return Optional.of(
          "no order could be run, since the tree does not load:\n" + written.outcome().message());
    }
    for (PlanNode parallel : written.parallels()) {
      Optional<String> witness =
          otherOrders(parallel.children().size()).stream()
              .flatMap(order -> compare(written, parallel, order).stream())
              .findFirst();
      if (witness.isPresent()) {
        return witness;
      }
    }
    return Optional.empty();
  }

  private Optional<String> compare(OrderedRun written, PlanNode parallel, List<Integer> order) {
    ScenarioRunner shuffled =
        runner.copy().transform(document -> reorder(document, parallel.written(), order));
    String children =
        order.stream()
            .limit(MOST_ORDERS)
            .map(child -> (child + 1) + " " + parallel.children().get(child).name())
            .collect(Collectors.joining(", ", "", order.size() > MOST_ORDERS ? ", ..." : ""));
    return written
        .differenceFrom(new OrderedRun(shuffled, scenario.renaming(newNames(parallel, order))))
        .map(
            difference ->
                """
                the order of the children of %s at %s matters: %s
                  as written: %s
                  in the order %s: %s\
                """
                    .formatted(
                        parallel,
                        parallel.span(),
                        difference.where(),
                        difference.first(),
                        children,
                        difference.second()));
  }

  /** Another order gives nodes other uids, and a script for one node alone must follow it. */
  private Map<String, String> newNames(PlanNode parallel, List<Integer> order) {
    PlanNode root = parallel;
    while (root.parent() != null) {
      root = root.parent();
    }
    Map<String, String> names = new HashMap<>();
    Deque<PlanNode> next = new ArrayDeque<>(List.of(root));
    for (int uid = root.uid(); !next.isEmpty(); uid++) {
      PlanNode node = next.pop();
      if (scenario.leaves.containsKey(LeafScript.ownName(node))
          || scenario.draws.containsKey(LeafScript.ownName(node))) {
        names.put(LeafScript.ownName(node), LeafScript.ownName(node, uid));
      }
      boolean isIt = node.span().equals(parallel.span()) && node.children().size() == order.size();
      for (int i = node.children().size() - 1; i >= 0; i--) {
        next.push(node.children().get(isIt ? order.get(i) : i));
      }
    }
    return names;
  }

  /** The reverse comes first, since it turns every pair round. */
  private static List<List<Integer>> otherOrders(int count) {
    List<Integer> order =
        IntStream.range(0, count).boxed().collect(Collectors.toCollection(ArrayList::new));
    Set<List<Integer>> orders = new LinkedHashSet<>(List.of(List.copyOf(order)));
    int wanted = IntStream.rangeClosed(1, count).reduce(1, (a, b) -> Math.min(a * b, MOST_ORDERS));
    Collections.reverse(order);
    for (Random random = new Random(count); orders.size() < wanted; ) {
      orders.add(List.copyOf(order));
      Collections.shuffle(order, random);
    }
    return orders.stream().skip(1).toList();
  }

  private static Document reorder(Document document, TreeNode parallel, List<Integer> order) {
    Map<String, Tree> trees = new LinkedHashMap<>(document.trees());
    trees.replaceAll(
        (id, tree) ->
            new Tree(id, reorder(tree.root(), parallel, order), tree.span(), tree.format()));
    return new Document(
        document.source(),
        trees,
        document.models(),
        document.subtreeModels(),
        document.main(),
        document.findings());
  }

  private static TreeNode reorder(TreeNode node, TreeNode parallel, List<Integer> order) {
    // Each run reads the file anew, so the node is known by its place.
    boolean isIt =
        node.span().start() == parallel.span().start()
            && node.span().file().equals(parallel.span().file())
            && node.children().size() == order.size();
    List<TreeNode> children = new ArrayList<>();
    for (int i = 0; i < node.children().size(); i++) {
      children.add(reorder(node.children().get(isIt ? order.get(i) : i), parallel, order));
    }
    return new TreeNode(
        node.id(), node.category(), node.attributes(), children, node.span(), node.extent());
  }
}
