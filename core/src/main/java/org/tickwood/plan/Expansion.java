package org.tickwood.plan;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/**
 * Measures a tree as it would be with its subtrees expanded, without expanding them. A use that
 * leads back to its own tree is reported, and counts as a leaf.
 */
final class Expansion {
  private static final int MOST_LEVELS = 512;
  private static final int MOST_NODES = 1_000_000;

  /** Each use of a subtree wires its ports and scripts anew, so their text costs as nodes do. */
  private static final int MOST_CHARACTERS = 128 << 20;

  private record Size(long nodes, int levels, long characters) {}

  private final Document document;
  private final Map<String, Size> measured = new HashMap<>();
  private final Set<String> open = new LinkedHashSet<>();
  private final Set<TreeNode> recursiveUses = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Draft draft;
  private boolean isTooLarge;

  Expansion(Document document, Draft draft) {
    this.document = document;
    this.draft = draft;
  }

  /** False after a finding. */
  boolean isWithinLimits(Tree tree) {
    open.add(tree.id());
    measure(tree.root(), 1);
    return !isTooLarge;
  }

  boolean isRecursive(TreeNode use) {
    return !recursiveUses.isEmpty() && recursiveUses.contains(use);
  }

  private Size measure(TreeNode node, int level) {
    long nodes = 1;
    int levels = 1;
    long characters = 0;
    for (Attribute attribute : node.attributes()) {
      characters += attribute.value().length();
    }
    Tree subtree = node.isSubTree() ? document.trees().get(node.id()) : null;
    if (subtree != null && level <= MOST_LEVELS) {
      Size size = measureUse(node, subtree, level);
      nodes += size.nodes();
      levels += size.levels();
      characters += size.characters();
    }
    for (int i = 0; i < node.children().size() && !isTooLarge && level <= MOST_LEVELS; i++) {
      Size size = measure(node.children().get(i), level + 1);
      nodes += size.nodes();
      levels = Math.max(levels, size.levels() + 1);
      characters += size.characters();
    }
    Size size = new Size(nodes, levels, characters);
    String limit = limitPassed(size, level);
    if (!isTooLarge && limit != null) {
      isTooLarge = true;
      draft.report(
          RuleInfo.LIMIT
              .at(
                  node.span(),
                  Grade.FATAL,
                  "with its subtrees expanded, the tree is past the limit of " + limit)
              .suggesting("use Repeat or a Loop in place of many copies, or split the tree"));
    }
    return size;
  }

  private static @Nullable String limitPassed(Size size, int level) {
    if (size.nodes() > MOST_NODES) {
      return "1,000,000 nodes";
    }
    if (size.characters() > MOST_CHARACTERS) {
      return "128 MB of attributes";
    }
    return level + size.levels() - 1 > MOST_LEVELS ? MOST_LEVELS + " levels" : null;
  }

  private Size measureUse(TreeNode use, Tree subtree, int level) {
    Size size = measured.get(subtree.id());
    if (size != null) {
      return size;
    }
    if (!open.add(subtree.id())) {
      String circle =
          open.stream()
              .dropWhile(id -> !id.equals(subtree.id()))
              .collect(Collectors.joining(" -> "));
      recursiveUses.add(use);
      draft.report(
          PlanRules.RECURSIVE_SUBTREE
              .at(
                  use.span(),
                  Grade.FATAL,
                  "the tree '" + subtree.id() + "' uses itself: " + circle + " -> " + subtree.id())
              .suggesting("to run it again, put it under Repeat or RetryUntilSuccessful"));
      return new Size(0, 0, 0);
    }
    size = measure(subtree.root(), level + 1);
    open.remove(subtree.id());
    measured.put(subtree.id(), size);
    return size;
  }
}
