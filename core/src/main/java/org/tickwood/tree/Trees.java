package org.tickwood.tree;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.model.Category;

/**
 * Builds trees in Java. Import the methods statically:
 *
 * <pre>{@code
 * Document patrol =
 *     document(
 *         reactiveSequence(
 *             node("BatteryOk").port("min", 20).kind(Kind.SAFETY),
 *             retry(3, node("GoTo").port("goal", "{goal}"))));
 * }</pre>
 */
public final class Trees {
  private Trees() {}

  /** One tree, named {@code Main}, ready to load. */
  public static Document document(NodeBuilder root) {
    return document(tree("Main", root));
  }

  /**
   * A main tree and the subtrees that it calls, ready to load.
   *
   * @throws IllegalArgumentException if two have one ID
   */
  public static Document document(Tree main, Tree... subtrees) {
    Map<String, Tree> trees = new LinkedHashMap<>(Map.of(main.id(), main));
    for (Tree subtree : subtrees) {
      if (trees.put(subtree.id(), subtree) != null) {
        throw new IllegalArgumentException("two trees have the ID " + subtree.id());
      }
    }
    return new Document(main.span().source(), trees, Map.of(), Map.of(), main.id(), List.of());
  }

  public static Tree tree(String id, NodeBuilder root) {
    return new Tree(id, root.build(), CallSite.showing("<BehaviorTree ID=\"" + id + "\">"));
  }

  /** Any node, built in or registered, by its ID. */
  public static NodeBuilder node(String id, NodeBuilder... children) {
    return node(id, List.of(children));
  }

  public static NodeBuilder node(String id, List<NodeBuilder> children) {
    return new NodeBuilder(id, null, children);
  }

  /** Calls the tree of that ID. Its ports remap keys. */
  public static NodeBuilder subtree(String id) {
    return new NodeBuilder(id, Category.SUBTREE, List.of());
  }

  public static NodeBuilder sequence(NodeBuilder... children) {
    return node("Sequence", children);
  }

  public static NodeBuilder fallback(NodeBuilder... children) {
    return node("Fallback", children);
  }

  public static NodeBuilder reactiveSequence(NodeBuilder... children) {
    return node("ReactiveSequence", children);
  }

  public static NodeBuilder reactiveFallback(NodeBuilder... children) {
    return node("ReactiveFallback", children);
  }

  /** Succeeds when all children have, and fails when one does. */
  public static NodeBuilder parallel(NodeBuilder... children) {
    return node("Parallel", children);
  }

  /** One condition that holds if all of these do. */
  public static NodeBuilder allOf(NodeBuilder... conditions) {
    return node("AllOf", conditions);
  }

  /** One condition that holds if any of these does. */
  public static NodeBuilder anyOf(NodeBuilder... conditions) {
    return node("AnyOf", conditions);
  }

  public static NodeBuilder not(NodeBuilder child) {
    return node("Inverter", child);
  }

  /** Runs the child until it has succeeded so often; -1 is endless. */
  public static NodeBuilder repeat(int cycles, NodeBuilder child) {
    return node("Repeat", child).port("num_cycles", cycles);
  }

  /** Runs the child until it succeeds or has failed so often; -1 is endless. */
  public static NodeBuilder retry(int attempts, NodeBuilder child) {
    return node("RetryUntilSuccessful", child).port("num_attempts", attempts);
  }

  public static NodeBuilder timeout(Duration limit, NodeBuilder child) {
    return node("Timeout", child).port("msec", NodeBuilder.millis(limit));
  }

  public static NodeBuilder sleep(Duration time) {
    return node("Sleep").port("msec", NodeBuilder.millis(time));
  }

  /** An action that runs a script. */
  public static NodeBuilder script(String code) {
    return node("Script").port("code", code);
  }

  /** A condition that holds if a script is true. */
  public static NodeBuilder scriptCondition(String code) {
    return node("ScriptCondition").port("code", code);
  }
}
