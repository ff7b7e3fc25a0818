package org.tickwood.plan;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.tree.Document;

/**
 * One tree, ready to check or to run. A plan with findings holds all that could be understood.
 *
 * @param nodes in document order, so that the node with uid n is at n - 1; empty if the tree could
 *     not be expanded at all
 * @param scopes the main tree's blackboard first
 * @param findings the problems met in reading and planning, each once
 */
public record Plan(
    Document document,
    Vocabulary vocabulary,
    List<PlanNode> nodes,
    List<Scope> scopes,
    List<Key> keys,
    List<Finding> findings) {

  /**
   * Plans one tree of a document.
   *
   * @param main the tree's ID; null for the document's own choice
   * @param entries what the host stores in the root blackboard before loading. A {@link ValueType}
   *     stands for a value that comes later
   */
  public static Plan of(
      Document document,
      @Nullable String main,
      Vocabulary vocabulary,
      Map<String, Object> entries,
      List<Substitution> substitutions) {
    return new Planner(document, vocabulary, substitutions).plan(main, entries);
  }

  public PlanNode root() {
    return nodes.get(0);
  }

  public PlanNode node(int uid) {
    return nodes.get(uid - 1);
  }

  /** A node and all below it, in document order. */
  public List<PlanNode> subtree(PlanNode top) {
    return nodes.subList(top.uid() - 1, top.lastUid());
  }

  @Override
  public String toString() {
    return "Plan of " + document.source() + ", " + nodes.size() + " nodes";
  }
}
