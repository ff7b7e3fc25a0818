package org.tickwood.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.tickwood.source.Span;

/**
 * One {@code <BehaviorTree>}.
 *
 * @param span its start tag
 * @param format that of its file. The nodes are in the terms of format 4 either way
 */
public record Tree(String id, TreeNode root, Span span, Format format) {
  /** Which generation of BehaviorTree.CPP a file was written for. */
  public enum Format {
    FOUR,
    /** Format 3, or 2. */
    THREE,
    /** Read as format 3, for want of any sign. */
    THREE_BY_DEFAULT
  }

  public Tree(String id, TreeNode root, Span span) {
    this(id, root, span, Format.FOUR);
  }

  public boolean isFormat3() {
    return format != Format.FOUR;
  }

  /** Every node, in document order. Subtrees are not entered. */
  public List<TreeNode> nodes() {
    List<TreeNode> nodes = new ArrayList<>();
    Deque<TreeNode> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      TreeNode node = waiting.pop();
      nodes.add(node);
      for (int i = node.children().size() - 1; i >= 0; i--) {
        waiting.push(node.children().get(i));
      }
    }
    return nodes;
  }

  /** The names that its attributes give in braces. */
  public Set<String> keysInBraces() {
    return nodes().stream()
        .flatMap(node -> node.attributes().stream())
        .map(attribute -> attribute.value().strip())
        .filter(value -> value.startsWith("{") && value.endsWith("}"))
        .map(value -> value.substring(1, value.length() - 1))
        .collect(Collectors.toSet());
  }
}
